' PSET and POINT at integers: plain, in a view, off the screen, in a window, and in the text mode
DEFINT A-Z
SCREEN 13
FOR stage = 1 TO 4
    IF stage = 2 THEN VIEW (20, 10)-(60, 50)
    IF stage = 3 THEN VIEW SCREEN (20, 10)-(60, 50)
    IF stage = 4 THEN WINDOW (0, 0)-(80, 80)
    FOR x = -30 TO 60 STEP 30
        y = x + 1
        PSET (x, y), stage
        PRINT POINT(x, y); POINT(0); POINT(3);
        PSET STEP(1, 0)
        PRINT POINT(x + 1, y); "/";
    NEXT x
    PRINT
NEXT stage
SCREEN 0
ON ERROR GOTO Refused
PSET (x, 1)
PRINT POINT(1, 1)
END
Refused: PRINT "ERROR"; ERR: RESUME NEXT
