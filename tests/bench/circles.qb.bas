' Ripples in SCREEN 12: circles, ellipses and arcs
DEFINT A-Z
INPUT "REPEATS"; repeats&
SCREEN 12
FOR r& = 1 TO repeats&
    x = r& * 37 MOD 640: y = r& * 23 MOD 480
    FOR radius = 2 TO 120 STEP 2
        CIRCLE (x, y), radius, radius MOD 15
        CIRCLE (639 - x, y), radius, radius MOD 13, , , .5
        IF radius MOD 10 = 0 THEN CIRCLE (x, 479 - y), radius, 14, -.5, -4
    NEXT radius
NEXT r&
FOR y = 0 TO 479 STEP 3
    FOR x = 0 TO 639 STEP 3
        sum& = (sum& * 31 + POINT(x, y)) MOD 65521
    NEXT x
NEXT y
PRINT "CHECKSUM"; STR$(sum&)
