COMMON a%
ON ERROR GOTO trouble
a% = 3
CHAIN "nowhere"
CHAIN "unlike"
Fail
END
trouble:
PRINT ERR
IF ERR = 11 THEN CHAIN "next"
RESUME NEXT

SUB Fail
  PRINT 1 / zero
END SUB
