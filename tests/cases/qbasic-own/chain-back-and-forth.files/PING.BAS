COMMON turns, trail$()
turns = turns + 1: trail$(turns) = trail$(turns - 1) + "i"
IF turns < 20 THEN CHAIN "pong"
PRINT trail$(turns)
