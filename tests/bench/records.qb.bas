' A staff list of records: filled, sorted by swapping them whole, and searched by name
DEFINT A-Z
TYPE Person
    tag AS STRING * 8
    age AS INTEGER
    pay AS LONG
END TYPE
DECLARE FUNCTION Find (tag$)
DECLARE SUB Sort ()
CONST STAFF = 200
DIM SHARED people(1 TO STAFF) AS Person

INPUT "REPEATS"; repeats&
seed& = 1
FOR r& = 1 TO repeats&
    FOR i = 1 TO STAFF
        FOR j = 1 TO 8
            seed& = (seed& * 75 + 74) MOD 65537
            MID$(people(i).tag, j, 1) = CHR$(65 + seed& MOD 26)
        NEXT j
        people(i).age = 18 + seed& MOD 47
        people(i).pay = seed&
    NEXT i
    Sort
    FOR i = 1 TO STAFF STEP 3
        at = Find(people(i).tag)
        sum& = (sum& * 31 + people(at).age + people(at).pay) MOD 65521
    NEXT i
NEXT r&
PRINT "CHECKSUM"; STR$(sum&)
END

FUNCTION Find (tag$)
    low = 1: high = STAFF
    DO WHILE low < high
        middle = (low + high) \ 2
        IF people(middle).tag < tag$ THEN low = middle + 1 ELSE high = middle
    LOOP
    Find = low
END FUNCTION

SUB Sort
    gap = STAFF \ 2
    DO WHILE gap > 0
        FOR i = gap + 1 TO STAFF
            FOR j = i - gap TO 1 STEP -gap
                IF people(j).tag <= people(j + gap).tag THEN EXIT FOR
                SWAP people(j), people(j + gap)
            NEXT j
        NEXT i
        gap = gap \ 2
    LOOP
END SUB
