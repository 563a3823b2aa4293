' Each constant doubles the last. The program is refused before it fills the memory.
PRINT "never"
CONST c0$ = ""
CONST c1$ = c0$ + c0$
CONST c2$ = c1$ + c1$
CONST c3$ = c2$ + c2$
CONST c4$ = c3$ + c3$
CONST c5$ = c4$ + c4$
CONST c6$ = c5$ + c5$
CONST c7$ = c6$ + c6$
CONST c8$ = c7$ + c7$
CONST c9$ = c8$ + c8$
CONST c10$ = c9$ + c9$
CONST c11$ = c10$ + c10$
CONST c12$ = c11$ + c11$
CONST c13$ = c12$ + c12$
CONST c14$ = c13$ + c13$
