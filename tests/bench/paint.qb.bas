' PAINT in SCREEN 12: round obstacles and inside them, in colours and with a tile
DEFINT A-Z
INPUT "REPEATS"; repeats&
SCREEN 12
FOR i = 0 TO 23
    CIRCLE (70 + (i MOD 6) * 100, 70 + (i \ 6) * 110), 20 + i, 15
NEXT i
tile$ = CHR$(170) + CHR$(85) + CHR$(0) + CHR$(0) + CHR$(85) + CHR$(170) + CHR$(255) + CHR$(0)
FOR r& = 1 TO repeats&
    PAINT (0, 0), 1 + r& MOD 14, 15
    FOR i = 0 TO 23
        x = 70 + (i MOD 6) * 100: y = 70 + (i \ 6) * 110
        IF (i + r&) MOD 4 = 0 THEN PAINT (x, y), tile$, 15 ELSE PAINT (x, y), 1 + (i + r&) MOD 14, 15
    NEXT i
NEXT r&
FOR y = 0 TO 479 STEP 3
    FOR x = 0 TO 639 STEP 3
        sum& = (sum& * 31 + POINT(x, y)) MOD 65521
    NEXT x
NEXT y
PRINT "CHECKSUM"; STR$(sum&)
