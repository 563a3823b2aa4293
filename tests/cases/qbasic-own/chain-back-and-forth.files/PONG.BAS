COMMON n, t$()
n = n + 1: t$(n) = t$(n - 1) + "o"
CHAIN "ping"
