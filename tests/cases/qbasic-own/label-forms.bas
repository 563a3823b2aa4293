GOSUB fnord: GOTO 1.5
1.25 PRINT "skipped"
1.5 PRINT "fraction"
IF 1 THEN GOSUB 20 ELSE END
END
fnord: PRINT "label": RETURN ' with a remark
20 IF 1 THEN RETURN ELSE RETURN: END
