TYPE Spot
  x AS INTEGER
  label AS STRING * 4
END TYPE
DIM fixed(1 TO 3) AS LONG
COMMON SHARED fixed() AS LONG, names$(), here AS Spot, unused%, d#
COMMON /private/ secret
COMMON last$
REDIM names$(-2 TO 2)
fixed(3) = 100000: names$(-2) = "low": here.x = 4: here.label = "home": d# = 1# / 3
secret = 1: last$ = STRING$(1000, "x")
OPEN "log" FOR OUTPUT AS #1
Leave names$(-2)

SUB Leave (held$)
  DIM own$(5)
  own$(1) = held$ + "er": held$ = own$(1)
  CHAIN "second"
END SUB
