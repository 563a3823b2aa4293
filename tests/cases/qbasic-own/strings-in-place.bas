' Parts of strings, and strings that grow at either end.
ON ERROR GOTO Fault
a$ = "ABCDEFGHIJKL": b$ = "ABCDEFGHIJKM": n = 20
PRINT LEFT$(a$, 11) = LEFT$(b$, 11); a$ < MID$(b$, 1); RIGHT$(a$, n) = a$; MID$(a$, n) = e$
PRINT MID$(a$, 2, 2) > "BC"; LEFT$(e$, 1) = ""; CHR$(65) = LEFT$(a$, 1); INSTR(a$ + b$, "JKM")
PRINT MID$(a$, n - 20, 2) = "AB"
PRINT LEFT$(a$, -n) = "AB"
FOR i = 1 TO 400
    s$ = CHR$(65 + i MOD 26) + s$
    IF i MOD 7 = 0 THEN s$ = s$ + "-"
NEXT
PRINT LEN(s$); LEFT$(s$, 9); " "; RIGHT$(s$, 9)
s$ = MID$(s$, 455): s$ = s$ + "." + s$ + LEFT$(s$, 2): PRINT s$
t$ = "SHARED": u$ = t$: MID$(t$, 1) = "X": PRINT t$; u$
s$ = SPACE$(32766)
FOR i = 1 TO 2: s$ = s$ + CHR$(i): NEXT
s$ = CHR$(1) + s$
PRINT LEN(s$)
END
Fault: PRINT "Error"; ERR: RESUME NEXT
