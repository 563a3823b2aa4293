' Each way of working out a function must keep the 64-bit result.
FOR i = 1 TO 6
    x = RND * 10 ^ (i - 3): y = RND * 7 - 3
    a = SQR(x * x + y * y): b = LOG(1 + x / 3E+07): c = ATN(y / x)
    d = y * SIN(x * y): e = x * y - 3: f = EXP(y) + TAN(x)
    PRINT a; b; c; d; e; f
    PRINT INT(SQR(i) * SQR(i)); INT(LOG(10 ^ i) / LOG(10)); COS(x) * 3#; SQR(x) * 3#
NEXT
ON ERROR GOTO Fault
x = 0: a = SQR(x): PRINT a
a = LOG(x)
a = SQR(x - 1)
a = EXP(x + 100)
END
Fault: PRINT "Error"; ERR: RESUME NEXT
