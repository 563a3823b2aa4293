' Text in SCREEN 12: a score that is printed in place, and lines that scroll
DEFINT A-Z
INPUT "REPEATS"; repeats&
SCREEN 12
FOR r& = 1 TO repeats&
    FOR i = 1 TO 20
        COLOR 1 + i MOD 15
        LOCATE i, 1 + r& MOD 40
        PRINT USING "PLAYER ## HAS ###,### POINTS"; i; r& * i MOD 100000;
    NEXT i
    LOCATE 29, 1
    PRINT "ROUND"; r&
NEXT r&
FOR y = 0 TO 479 STEP 3
    FOR x = 0 TO 639 STEP 3
        sum& = (sum& * 31 + POINT(x, y)) MOD 65521
    NEXT x
NEXT y
PRINT "CHECKSUM"; STR$(sum&)
