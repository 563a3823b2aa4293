' Every pixel of SCREEN 13, by POINT and PSET
DEFINT A-Z
INPUT "REPEATS"; repeats&
SCREEN 13
FOR r& = 1 TO repeats&
    phase = r& MOD 256
    FOR y = 0 TO 199
        FOR x = 0 TO 319
            PSET (x, y), (POINT(x, y) + (x XOR y) + phase) AND 255
        NEXT x
    NEXT y
    sum& = (sum& * 31 + POINT(phase, 100)) MOD 65521
NEXT r&
PRINT "CHECKSUM"; STR$(sum&)
