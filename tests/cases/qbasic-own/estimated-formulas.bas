' A long expression must give the single that its 64-bit mantissa gives, however it is compiled.
' Multiplying by a DOUBLE 1 changes nothing, but rules out the short cuts.
DIM one AS DOUBLE
one = VAL("1")
FOR i& = 1 TO 20000
    a = RND * 4 - 2: b = RND: c = INT(RND * 64) / 8
    IF i& MOD 4 = 0 THEN b = a + c / 1048576
    IF i& MOD 7 = 0 THEN a = a * 1E-20
    x = c * a * (1 - a): y = c * a * (1 - a) * one: GOSUB Compare
    x = (a + b) / 2: y = (a + b) / 2 * one: GOSUB Compare
    x = a * a * c - b * b * c: y = (a * a * c - b * b * c) * one: GOSUB Compare
    x = c + 4 / (1 + a * a): y = (c + 4 / (1 + a * a)) * one: GOSUB Compare
    x = SQR(a * a + b * b) - ABS(b): y = (SQR(a * a + b * b) - ABS(b)) * one: GOSUB Compare
    x = a * COS(c) - b * SIN(c): y = (a * COS(c) - b * SIN(c)) * one: GOSUB Compare
    x = INT(a / 3 * c + .5): y = INT((a / 3 * c + .5) * one): GOSUB Compare
    x = INT(c / 3 * 3 - 4): y = INT((c / 3 * 3 - 4) * one): GOSUB Compare
    x = a - b + c: y = (a - b + c) * one: GOSUB Compare
    x = a * b + c: y = (a * b + c) * one: GOSUB Compare
NEXT i&
PRINT "Different:"; different&; "of"; tried&

ON ERROR GOTO Failed
a = 3: b = 3: c = 1E+30
x = c + 1 / (a - b)
x = c * c * (a + b)
x = SQR(b - a * a) + 1
END

Compare:
tried& = tried& + 1
IF x <> y THEN different& = different& + 1
RETURN

Failed:
PRINT "Error"; ERR
RESUME NEXT
