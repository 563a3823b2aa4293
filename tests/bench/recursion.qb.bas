' Recursive FUNCTIONs: Fibonacci, Ackermann and Euclid
DECLARE FUNCTION Fibonacci& (n%)
DECLARE FUNCTION Ackermann% (m%, n%)
DECLARE FUNCTION Divisor& (a&, b&)

INPUT "REPEATS"; repeats&
FOR r& = 1 TO repeats&
    sum& = (sum& * 31 + Fibonacci&(15 + r& MOD 3) + Ackermann%(2, 10 + r& MOD 7)) MOD 65521
    FOR i& = 1 TO 100
        sum& = sum& + Divisor&(sum&, i& * 360)
    NEXT i&
    sum& = sum& MOD 65521
NEXT r&
PRINT "CHECKSUM"; STR$(sum&)
END

FUNCTION Ackermann% (m%, n%)
    IF m% = 0 THEN
        Ackermann% = n% + 1
    ELSEIF n% = 0 THEN
        Ackermann% = Ackermann%(m% - 1, 1)
    ELSE
        Ackermann% = Ackermann%(m% - 1, Ackermann%(m%, n% - 1))
    END IF
END FUNCTION

FUNCTION Divisor& (a&, b&)
    IF b& = 0 THEN Divisor& = a& ELSE Divisor& = Divisor&(b&, a& MOD b&)
END FUNCTION

FUNCTION Fibonacci& (n%)
    IF n% < 2 THEN Fibonacci& = n% ELSE Fibonacci& = Fibonacci&(n% - 1) + Fibonacci&(n% - 2)
END FUNCTION
