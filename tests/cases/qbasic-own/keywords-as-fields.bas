TYPE Person
  name AS STRING * 3
  fname AS STRING * 2
  color AS INTEGER
END TYPE
DIM p AS Person, all(2) AS Person
p.name = "Ada": p.fname = "AL": p.color = 4
all(1) = p
PRINT all(1).name; all(1).fname; all(1).color
