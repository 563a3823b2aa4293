PRINT "never"
IF THEN
