' Games measure the machine like this and divide by the result, wherever in a tick they start.
FOR try = 1 TO 40
  FOR delay = 1 TO try * 37: NEXT
  start# = TIMER
  FOR turn# = 1 TO 1000: NEXT
  IF TIMER = start# THEN zeros = zeros + 1
NEXT
PRINT zeros
