' Masked sprites in SCREEN 12: GET the background, PUT by AND and XOR, and restore it
DEFINT A-Z
INPUT "REPEATS"; repeats&
SCREEN 12
DIM ball(260), mask(260), behind(260)
LINE (0, 0)-(29, 29), 15, BF: CIRCLE (15, 15), 13, 0: PAINT (15, 15), 0, 0
GET (0, 0)-(29, 29), mask
CLS : CIRCLE (15, 15), 13, 14: PAINT (15, 15), 4, 14
GET (0, 0)-(29, 29), ball
FOR r& = 1 TO repeats&
    FOR i = 1 TO 20
        x = (r& * 3 + i * 29) MOD 610: y = (r& * 2 + i * 47) MOD 450
        GET (x, y)-STEP(29, 29), behind
        PUT (x, y), mask, AND
        PUT (x, y), ball, XOR
        IF i > 1 THEN PUT (x, y), behind, PSET
    NEXT i
NEXT r&
FOR y = 0 TO 479 STEP 3
    FOR x = 0 TO 639 STEP 3
        sum& = (sum& * 31 + POINT(x, y)) MOD 65521
    NEXT x
NEXT y
PRINT "CHECKSUM"; STR$(sum&)
