' Shortest routes between all towns, in a dynamic 2-D array that is passed to SUBs
DEFINT A-Z
DECLARE SUB Survey (miles(), seed&)
DECLARE SUB Shorten (miles())

INPUT "REPEATS"; repeats&
seed& = 1
FOR r& = 1 TO repeats&
    towns = 30 + r& MOD 11
    REDIM miles(1 TO towns, 1 TO towns)
    Survey miles(), seed&
    Shorten miles()
    FOR i = 1 TO towns
        sum& = (sum& * 31 + miles(i, towns + 1 - i)) MOD 65521
    NEXT i
NEXT r&
PRINT "CHECKSUM"; STR$(sum&)
END

SUB Shorten (miles())
    n = UBOUND(miles, 1)
    FOR via = 1 TO n
        FOR b = 1 TO n
            FOR a = 1 TO n
                detour = miles(a, via) + miles(via, b)
                IF detour < miles(a, b) THEN miles(a, b) = detour
            NEXT a
        NEXT b
    NEXT via
END SUB

SUB Survey (miles(), seed&)
    FOR b = 1 TO UBOUND(miles, 2)
        FOR a = 1 TO UBOUND(miles, 1)
            seed& = (seed& * 75 + 74) MOD 65537
            miles(a, b) = 1 + seed& MOD 999
        NEXT a
    NEXT b
END SUB
