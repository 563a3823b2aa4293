' $INCLUDE: 'spot.bi'
DIM f(1 TO 3) AS LONG
COMMON f() AS LONG, n$(), p AS Spot, u%, third#, text$, extra
PRINT f(3); n$(-2); LBOUND(n$); UBOUND(n$); p.x; p.label; u%; third#; LEN(text$); extra
PRINT #1, "still open"
RUN "third.bas"
