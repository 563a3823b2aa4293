''$DYNAMIC is switched off by the second apostrophe, so ERASE keeps the array.
DIM a(2): ERASE a: a(2) = 1
n = 1: Bump n, n: PRINT n; Wide(3); Twice$("ab")

SUB Bump (BYVAL copy, own)
  copy = copy + 10: own = own + 1
END SUB

FUNCTION Wide (x)
  Wide = x
  SWAP x, Wide
END FUNCTION

FUNCTION Twice$ (wide$)
  Twice$ = wide$ + wide$
END FUNCTION
