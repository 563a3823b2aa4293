INPUT , a$
PRINT a$; "!"
