'$INCLUDE: 'C:\QB45\QB.BI'
DIM regs AS RegTypeX
ON ERROR GOTO refused
regs.es = 7: PRINT LEN(regs); regs.es
InterruptX &H10, regs, regs
END
refused: PRINT ERR: RESUME NEXT
