' Keys that change together all reach a listing that reads the port once a frame.
DO
  WAIT &H3DA, 8, 8: WAIT &H3DA, 8
  code = INP(&H60)
  IF code <> last THEN PRINT code;
  last = code
LOOP UNTIL TIMER > 1
