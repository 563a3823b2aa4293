' DOCKING - nurse a supply pod through the asteroids and into the station's bay.
' For QBasic and a VGA card. (typein: dialect=qbasic)

DEFINT A-Z
DECLARE FUNCTION Contact ()
DECLARE FUNCTION Flight ()
DECLARE FUNCTION Speed! ()
DECLARE FUNCTION TakeSpot (radius)
DECLARE FUNCTION WantsToPlay ()

TYPE Body
  x AS SINGLE
  y AS SINGLE
  dx AS SINGLE                  ' pixels a frame
  dy AS SINGLE
END TYPE

TYPE Spot                       ' a round place that is taken
  x AS INTEGER
  y AS INTEGER
  radius AS INTEGER
END TYPE

TYPE Drifter                    ' a rock that goes up and down a lane
  x AS INTEGER
  y AS INTEGER
  heading AS INTEGER
  pace AS INTEGER               ' frames a step
END TYPE

TYPE Spark                      ' in 64ths of a pixel
  x AS INTEGER
  y AS INTEGER
  dx AS INTEGER
  dy AS INTEGER
  life AS INTEGER
END TYPE

CONST FALSE = 0, TRUE = NOT FALSE, PI! = 3.141593
CONST FPS = 70, TOP = 12, BOTTOM = 199, EDGE = 319
CONST THRUST! = .008, SAFE! = .25, FULLTANK = 700, PARTIME = 60
CONST LASTSECTOR = 6, LASTSPARK = 23, MOSTLANES = 4, CELLS = 3, DRIFTSIZE = 20

' A colour's low three bits are the sky, and the rest is what flies in front of it.
' So XOR moves a thing without harming the sky, and POINT tells what the pod has hit.
CONST STAR = 1, PLANET = 3, SHADE = 8
CONST WHITE = 8, YELLOW = 16, ORANGE = 24, RED = 32, CYAN = 40, GREEN = 48, SLATE = 56
CONST PAD = 64, SOLID = 128, ROCK = 128, HULL = 192, BEACON = 240, PANEL = 248

CONST FLYING = 0, DOCKED = 1, CRASHED = 2, TOOFAST = 3, ADRIFT = 4, GAVEUP = 5
CONST ESCKEY = 1, UPKEY = 72, LEFTKEY = 75, RIGHTKEY = 77, DOWNKEY = 80

DIM SHARED pod AS Body, podX, podY, podImage(10)
DIM SHARED drifters(1 TO MOSTLANES) AS Drifter, lanes, rockImage(250), stepImage(250)
DIM SHARED taken(1 TO 60) AS Spot, takenCount, cell(1 TO CELLS) AS Spot, cellImage(30)
DIM SHARED sparks(LASTSPARK) AS Spark, nextSpark
DIM SHARED held(127), frame AS LONG, fuel, pods, sector, score, best

RANDOMIZE TIMER
SCREEN 13
MakeImages
MixColours
DO WHILE WantsToPlay
  PlayGame
LOOP
SCREEN 0: WIDTH 80
PRINT "Thank you for flying. Your best score was"; STR$(best); "."
END

' Red, green and blue for the sky, then for the lights
DATA 0,0,3, 18,18,28, 44,44,54, 2,3,9, 3,6,15, 5,10,21, 7,15,28, 11,22,35
DATA 63,63,63, 63,58,16, 63,32,6, 58,10,10, 20,54,63, 16,60,24, 16,20,30

' Writes large letters by printing small ones and reading them back.
SUB Banner (text$, y)
  DIM dots(LEN(text$) * 8 - 1, 7), behind(1300)
  GET (0, 0)-(EDGE, 7), behind
  COLOR WHITE: LOCATE 1, 1: PRINT text$;
  FOR row = 0 TO 7
    FOR column = 0 TO UBOUND(dots)
      dots(column, row) = POINT(column, row) = WHITE
    NEXT
  NEXT
  PUT (0, 0), behind, PSET
  FOR row = 0 TO 7
    SELECT CASE row
      CASE 0, 1: ink = WHITE
      CASE 2, 3: ink = YELLOW
      CASE 4, 5: ink = ORANGE
      CASE ELSE: ink = RED
    END SELECT
    FOR column = 0 TO UBOUND(dots)
      x = 162 - LEN(text$) * 16 + column * 4
      IF dots(column, row) THEN LINE (x, y + row * 4)-STEP(3, 2), ink, BF
    NEXT
  NEXT
END SUB

SUB Centre (row, ink, text$)
  COLOR ink
  LOCATE row, 21 - LEN(text$) \ 2
  PRINT text$;
END SUB

SUB CollectCells
  FOR i = 1 TO CELLS
    IF ABS(podX - cell(i).x) < cell(i).radius AND ABS(podY - cell(i).y) < cell(i).radius THEN
      PUT (cell(i).x - 2, cell(i).y - 3), cellImage, XOR
      cell(i).radius = 0
      fuel = fuel + FULLTANK \ 3
      IF fuel > FULLTANK THEN fuel = FULLTANK
      score = score + 100
      PLAY "MB T200 L32 O4 C E G > C"
    END IF
  NEXT
END SUB

' Says what the pod is touching.
FUNCTION Contact
  Contact = FLYING
  FOR side = -1 TO 1 STEP 2
    IF POINT(podX + side, podY) >= SOLID OR POINT(podX, podY + side) >= SOLID THEN Contact = CRASHED
  NEXT
  IF (POINT(podX + 1, podY) AND (SOLID + PAD)) = PAD THEN
    IF Speed! <= SAFE THEN Contact = DOCKED ELSE Contact = TOOFAST
  END IF
END FUNCTION

' A lumpy ball of flat faces, lit from the upper left.
SUB DrawRock (x, y, radius)
  CONST FACES = 9
  DIM cornerX(FACES), cornerY(FACES)
  turn! = RND * 2 * PI
  FOR i = 0 TO FACES - 1
    reach! = radius * (.75 + RND / 4)
    cornerX(i) = x + reach! * COS(turn! + i * 2 * PI / FACES)
    cornerY(i) = y + reach! * SIN(turn! + i * 2 * PI / FACES) * .85
  NEXT
  cornerX(FACES) = cornerX(0): cornerY(FACES) = cornerY(0)
  peakX = x - radius \ 5: peakY = y - radius \ 5
  FOR i = 0 TO FACES - 1
    light = 3.5 - 3.2 * COS(turn! + (i + .5) * 2 * PI / FACES - PI / 4)
    Triangle peakX, peakY, cornerX(i), cornerY(i), cornerX(i + 1), cornerY(i + 1), ROCK + light * SHADE
  NEXT
  FOR i = 1 TO radius \ 6
    craterX = x + (RND - .5) * radius * .8: craterY = y + (RND - .5) * radius * .6
    CIRCLE (craterX, craterY), 2, ROCK + SHADE, PI / 4, 5 * PI / 4
    CIRCLE (craterX, craterY), 2, ROCK + 4 * SHADE, 5 * PI / 4, PI / 4
  NEXT
END SUB

SUB DrawSky
  CLS
  FOR i = 1 TO 160
    PSET (RND * EDGE, TOP + RND * (BOTTOM - TOP)), STAR - (i MOD 4 = 0)
  NEXT
  x = 60 + RND * 160: y = 170 + RND * 30
  FOR i = 0 TO 4
    CIRCLE (x - i * 6, y - i * 5), 80 - i * 10, PLANET + i
    PAINT (x - i * 6, y - i * 5 - 2), PLANET + i
  NEXT
END SUB

' The bay opens to the left, at height y.
SUB DrawStation (y, gap)
  FOR side = -1 TO 1 STEP 2
    LINE (303, y)-STEP(1, side * 42), HULL + 2 * SHADE, BF
    FOR i = 0 TO 3
      LINE (293, y + side * (21 + i * 6))-STEP(8, side * 4), PANEL, BF
      LINE (306, y + side * (21 + i * 6))-STEP(8, side * 4), PANEL, BF
    NEXT
  NEXT
  FOR row = -16 TO 16
    bulge = 4 - row * row \ 64
    LINE (296 - bulge, y + row)-(311 + bulge, y + row), HULL + (5 - ABS(row + 6) \ 5) * SHADE
  NEXT
  FOR row = -9 TO 9 STEP 6
    LINE (303, y + row)-STEP(8, 0), HULL, , &HDB6D
  NEXT
  FOR side = -1 TO 1 STEP 2
    LINE (280, y + side * gap)-(295, y + side * (gap + 2)), HULL + (3 - side) * SHADE, BF
    LINE (277, y + side * gap)-STEP(2, side * 2), BEACON, BF
  NEXT
  LINE (290, y - gap + 1)-(293, y + gap - 1), PAD, BF
END SUB

' Flies one pod until something ends its flight, and says what.
FUNCTION Flight
  pod.x = 12: pod.y = 105: pod.dx = 0: pod.dy = 0
  podX = pod.x: podY = pod.y
  PUT (podX - 1, podY - 1), podImage, XOR
  ERASE held
  fuel = FULLTANK: frame = 0: coasted = 0
  ShowPanel
  DO                            ' the clock starts with the first burn
    NextFrame
  LOOP UNTIL held(UPKEY) OR held(DOWNKEY) OR held(LEFTKEY) OR held(RIGHTKEY) OR held(ESCKEY)
  DO
    frame = frame + 1
    Steer
    MovePod
    MoveDrifters
    MoveSparks
    CollectCells
    IF frame MOD 7 = 0 THEN ShowPanel
    IF fuel = 0 THEN coasted = coasted + 1 ELSE coasted = 0
    outcome = Contact
    IF coasted > 8 * FPS THEN outcome = ADRIFT
    IF held(ESCKEY) THEN outcome = GAVEUP
    NextFrame
  LOOP WHILE outcome = FLYING
  ShowPanel
  Flight = outcome
END FUNCTION

SUB LayOutSector
  DrawSky
  DrawStation 60 + RND * 90, 10 - sector
  lanes = sector - 1
  IF lanes > MOSTLANES THEN lanes = MOSTLANES
  FOR i = 1 TO lanes
    drifters(i).x = 20 + i * 240 \ (lanes + 1)
    drifters(i).y = TOP + 1 + RND * 150
    drifters(i).heading = 1 - 2 * (i AND 1)
    drifters(i).pace = 1 + (i + sector) MOD 3
    PUT (drifters(i).x, drifters(i).y), rockImage, XOR
  NEXT
  takenCount = 0
  FOR i = 1 TO CELLS
    DO: LOOP UNTIL TakeSpot(4)
    cell(i) = taken(takenCount)
    cell(i).radius = 7
    PUT (cell(i).x - 2, cell(i).y - 3), cellImage, XOR
  NEXT
  FOR i = 1 TO 40 + 15 * sector
    radius = 5 + RND * 10 - 7 * (i < 6)
    IF TakeSpot(radius) THEN DrawRock taken(takenCount).x, taken(takenCount).y, radius
  NEXT
END SUB

SUB MakeImages
  LINE (0, 1)-(2, 1), CYAN: LINE (1, 0)-(1, 2), CYAN: PSET (1, 1), WHITE
  GET (0, 0)-(2, 2), podImage
  LINE (10, 1)-(14, 6), YELLOW, BF: LINE (11, 0)-(13, 0), WHITE: LINE (10, 3)-(14, 4), ORANGE, BF
  GET (10, 0)-(14, 6), cellImage
  ' The rock XORed with itself one row lower moves it a step in one PUT, with no flicker.
  DrawRock 30, 10, 10
  GET (20, 0)-STEP(DRIFTSIZE, DRIFTSIZE), rockImage
  PUT (20, 1), rockImage, XOR
  GET (20, 0)-STEP(DRIFTSIZE, DRIFTSIZE + 1), stepImage
  CLS
END SUB

SUB MixColours
  FOR i = 0 TO 7
    READ r, g, b
    PALETTE i, r + 256& * g + 65536 * b
    Tint ROCK + i * SHADE, 12 + i * 6, 9 + i * 5, 9 + i * 4
    IF i < 6 THEN Tint HULL + i * SHADE, 16 + i * 8, 18 + i * 8, 23 + i * 8
  NEXT
  FOR ink = WHITE TO SLATE STEP SHADE
    READ r, g, b
    Tint ink, r, g, b
  NEXT
  Tint PANEL, 12, 22, 54
  Tint BEACON, 63, 12, 12
  Tint PAD, 16, 60, 24
END SUB

SUB MoveDrifters
  FOR i = 1 TO lanes
    IF frame MOD drifters(i).pace = 0 THEN
      y = drifters(i).y
      IF y <= TOP THEN drifters(i).heading = 1
      IF y >= BOTTOM - DRIFTSIZE - 1 THEN drifters(i).heading = -1
      PUT (drifters(i).x, y + (drifters(i).heading < 0)), stepImage, XOR
      drifters(i).y = y + drifters(i).heading
    END IF
  NEXT
END SUB

' The edges of the screen are soft: the pod comes back at half its speed.
SUB MovePod
  IF pod.x + pod.dx < 1 OR pod.x + pod.dx > EDGE - 1 THEN pod.dx = -pod.dx / 2
  IF pod.y + pod.dy < TOP + 1 OR pod.y + pod.dy > BOTTOM - 1 THEN pod.dy = -pod.dy / 2
  pod.x = pod.x + pod.dx
  pod.y = pod.y + pod.dy
  x = pod.x: y = pod.y
  IF x = podX AND y = podY THEN EXIT SUB
  PUT (podX - 1, podY - 1), podImage, XOR
  PUT (x - 1, y - 1), podImage, XOR
  podX = x: podY = y
END SUB

SUB MoveSparks
  FOR i = 0 TO LASTSPARK
    IF sparks(i).life THEN
      ToggleSpark sparks(i)
      sparks(i).x = sparks(i).x + sparks(i).dx
      sparks(i).y = sparks(i).y + sparks(i).dy
      sparks(i).life = sparks(i).life - 1
      ToggleSpark sparks(i)
    END IF
  NEXT
END SUB

' Waits for the monitor's retrace. The keyboard's port tells of releases too, so keys can be held.
SUB NextFrame STATIC
  WAIT &H3DA, 8, 8
  WAIT &H3DA, 8
  code = INP(&H60)
  held(code AND 127) = code < 128
  DO: LOOP WHILE LEN(INKEY$)
  blink = (blink + 1) MOD FPS
  IF blink = 1 THEN Tint BEACON, 63, 12, 12
  IF blink = FPS \ 2 THEN Tint BEACON, 24, 4, 4
END SUB

SUB Notice (ink, headline$, detail$)
  LINE (28, 80)-(291, 119), 0, BF
  LINE (28, 80)-(291, 119), ink, B
  Centre 12, ink, headline$
  Centre 14, WHITE, detail$
  Pause 2 * FPS
END SUB

SUB Pause (frames)
  FOR i = 1 TO frames
    NextFrame
    MoveSparks
  NEXT
END SUB

SUB PlayGame
  score = 0: pods = 3: sector = 1
  DO
    LayOutSector
    outcome = Flight
    SELECT CASE outcome
      CASE DOCKED
        bonus = 500 + fuel \ 2
        IF frame < PARTIME * FPS THEN bonus = bonus + (PARTIME * FPS - frame) \ 7
        score = score + bonus
        ShowPanel
        PLAY "MB T160 L16 O3 C E G > C8 < G > C4"
        Pause FPS
        Notice GREEN, "DOCKED IN" + STR$(frame \ FPS) + " SECONDS", "Bonus" + STR$(bonus)
        sector = sector + 1
      CASE CRASHED
        Wreck
        Notice RED, "CRASHED", "Burn early, and burn gently."
      CASE TOOFAST
        Wreck
        Notice RED, "TOO FAST", "Dock while SPEED is green."
      CASE ADRIFT
        pods = pods - 1
        PLAY "MB T120 L8 O2 E D# D C#4"
        Notice ORANGE, "OUT OF FUEL", "The yellow cells refill you."
      CASE GAVEUP
        pods = 0
    END SELECT
    ERASE sparks
  LOOP WHILE pods > 0 AND sector <= LASTSECTOR
  score = score + 1000 * pods
  IF score > best THEN best = score
  IF pods > 0 THEN
    PLAY "MB T140 L8 O3 G > C E G4 E G2"
    Notice YELLOW, "EVERY STATION IS SUPPLIED", "Score" + STR$(score)
  ELSEIF outcome <> GAVEUP THEN
    Notice CYAN, "GAME OVER", "Score" + STR$(score)
  END IF
END SUB

SUB ShowPanel
  LOCATE 1, 1
  COLOR CYAN: PRINT USING "S# "; sector;
  COLOR WHITE: PRINT USING "###.# "; (frame MOD 70000) / FPS;
  IF Speed! <= SAFE THEN COLOR GREEN ELSE COLOR RED
  PRINT USING "SPEED### "; Speed! * FPS;
  COLOR YELLOW: PRINT "FUEL";
  COLOR WHITE: LOCATE 1, 31: PRINT USING "#####"; score;
  COLOR CYAN: PRINT " "; STRING$(pods, "+"); SPACE$(3 - pods);
  level = 180 + fuel \ 14
  LINE (180, 1)-(level, 5), YELLOW, BF
  LINE (level + 1, 1)-(231, 5), SLATE, BF
  LINE (0, TOP - 2)-(EDGE, TOP - 2), SLATE
END SUB

FUNCTION Speed!
  Speed! = SQR(pod.dx * pod.dx + pod.dy * pod.dy)
END FUNCTION

SUB Steer
  across = held(LEFTKEY) - held(RIGHTKEY)
  down = held(UPKEY) - held(DOWNKEY)
  IF fuel = 0 OR (across = 0 AND down = 0) THEN EXIT SUB
  fuel = fuel - 1
  pod.dx = pod.dx + across * THRUST
  pod.dy = pod.dy + down * THRUST
  IF frame AND 1 THEN ThrowSpark pod.dx - across * .7 + RND * .3 - .15, pod.dy - down * .7 + RND * .3 - .15, 18
  IF frame MOD 5 = 0 AND PLAY(0) = 0 THEN SOUND 50 + RND * 30, .5
END SUB

' Tries one place for a round thing. It must leave the lanes clear, and room to fly between.
FUNCTION TakeSpot (radius)
  x = 36 + radius + RND * (226 - 2 * radius)
  y = TOP + radius + RND * (BOTTOM - TOP - 2 * radius)
  IF takenCount = UBOUND(taken) THEN EXIT FUNCTION
  FOR i = 1 TO lanes
    IF ABS(x - drifters(i).x - DRIFTSIZE \ 2) < radius + DRIFTSIZE \ 2 THEN EXIT FUNCTION
  NEXT
  FOR i = 1 TO takenCount
    apartX& = x - taken(i).x: apartY& = y - taken(i).y
    room = radius + taken(i).radius + 14 - sector
    IF apartX& * apartX& + apartY& * apartY& < room * room THEN EXIT FUNCTION
  NEXT
  takenCount = takenCount + 1
  taken(takenCount).x = x: taken(takenCount).y = y: taken(takenCount).radius = radius
  TakeSpot = TRUE
END FUNCTION

SUB ThrowSpark (dx!, dy!, life)
  nextSpark = (nextSpark + 1) MOD (LASTSPARK + 1)
  ToggleSpark sparks(nextSpark)
  sparks(nextSpark).x = podX * 64 + 32: sparks(nextSpark).dx = dx! * 64
  sparks(nextSpark).y = podY * 64 + 32: sparks(nextSpark).dy = dy! * 64
  sparks(nextSpark).life = life
  ToggleSpark sparks(nextSpark)
END SUB

' Gives an ink the same colour over every kind of sky.
SUB Tint (ink, r, g, b)
  FOR sky = 0 TO 7
    PALETTE ink + sky, r + 256& * g + 65536 * b
  NEXT
END SUB

' Draws a spark, or rubs it out. It cools as it ages.
SUB ToggleSpark (s AS Spark)
  x = s.x \ 64: y = s.y \ 64
  IF s.life = 0 OR y < TOP THEN EXIT SUB
  SELECT CASE s.life
    CASE IS > 12: ink = YELLOW
    CASE IS > 6: ink = ORANGE
    CASE ELSE: ink = RED
  END SELECT
  PSET (x, y), (POINT(x, y) XOR ink) AND 255
END SUB

' Fills a triangle with a fan of lines.
SUB Triangle (x1, y1, x2, y2, x3, y3, ink)
  steps = ABS(x3 - x2) + ABS(y3 - y2) + 1
  FOR i = 0 TO steps
    x = x2 + (x3 - x2) * i \ steps: y = y2 + (y3 - y2) * i \ steps
    LINE (x1, y1)-(x, y), ink
    LINE (x1 + 1, y1)-(x, y), ink
    LINE (x1, y1 + 1)-(x, y), ink
  NEXT
END SUB

' The title screen.
FUNCTION WantsToPlay
  DrawSky
  DrawStation 100, 8
  DrawRock 22, 70, 20: DrawRock 30, 160, 13: DrawRock 298, 22, 11: DrawRock 276, 178, 16
  Banner "DOCKING", 16
  LINE (52, 58)-(267, 172), 0, BF
  LINE (52, 58)-(267, 172), SLATE, B
  Centre 9, CYAN, "Six stations need you."
  Centre 11, WHITE, "Arrows fire your jets."
  Centre 12, WHITE, "Only jets slow you down."
  Centre 14, GREEN, "Touch the green pad when"
  Centre 15, GREEN, "your SPEED is green."
  Centre 17, YELLOW, "Yellow cells are fuel."
  Centre 19, ORANGE, "SPACE starts. ESC quits."
  IF best THEN Centre 21, WHITE, "Best score" + STR$(best)
  PLAY "MB T150 L8 O2 A > E A B > C4 < B G E4 D G A2"
  DO
    pressed$ = INPUT$(1)
  LOOP UNTIL pressed$ = " " OR pressed$ = CHR$(27)
  SOUND 37, 0
  WantsToPlay = pressed$ = " "
END FUNCTION

SUB Wreck
  pods = pods - 1
  PUT (podX - 1, podY - 1), podImage, XOR
  FOR i = 0 TO LASTSPARK
    angle! = RND * 2 * PI: pace! = .1 + RND * .6
    ThrowSpark pace! * COS(angle!), pace! * SIN(angle!), 25 + RND * 40
  NEXT
  FOR i = 1 TO 12
    SOUND 40 + RND * 900 / i, .6
  NEXT
  Pause FPS
END SUB
