' A parameter that is passed as a copy must act as its caller's variable would.
DIM SHARED A
DIM B$(9), C(9)
FOR I = 0 TO 9: B$(I) = STR$(I): C(I) = I: NEXT
' Subscripts are worked out from left to right.
BOTH B$(INT(RND * 9)), C(INT(RND * 9))
A = 1: FIRST C(A), BUMP
' An address that one SUB takes, another can POKE.
Q = 5: KEEP Q, P%: CHANGE Q, P%

SUB BOTH (X$, Y)
PRINT X$; Y
END SUB

SUB FIRST (X, Y)
PRINT X
END SUB

FUNCTION BUMP
A = A + 1
END FUNCTION

SUB KEEP (X, P%)
P% = VARPTR(X): DEF SEG = VARSEG(X)
END SUB

SUB CHANGE (X, P%)
POKE P% + 3, 65: PRINT X
END SUB
