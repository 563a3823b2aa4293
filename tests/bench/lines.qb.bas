' String art in SCREEN 12: lines at every slope, frames and filled boxes
DEFINT A-Z
INPUT "REPEATS"; repeats&
SCREEN 12
FOR r& = 1 TO repeats&
    FOR i = 0 TO 99
        x = (r& * 7 + i * 13) MOD 640: y = (r& * 3 + i * 11) MOD 480
        LINE (x, 0)-(639 - x, 479), i MOD 16
        LINE (0, y)-(700, 479 - y), (i + 5) MOD 16
        LINE (x, y)-STEP(40, 30), i MOD 7, B
        LINE (x, y)-STEP(-20, -12), i MOD 11, BF
    NEXT i
NEXT r&
FOR y = 0 TO 479 STEP 3
    FOR x = 0 TO 639 STEP 3
        sum& = (sum& * 31 + POINT(x, y)) MOD 65521
    NEXT x
NEXT y
PRINT "CHECKSUM"; STR$(sum&)
