COMMON turns, trail$()
DIM trail$(100)
CHAIN "ping"
