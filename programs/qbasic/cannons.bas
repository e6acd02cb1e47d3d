' CANNONS
'
' Two guns, a range of hills and a wind that changes with every shot.
' Left and right aim, up and down set the charge, and Space fires.
' Three hits win the match.

DEFINT A-Z

CONST PI! = 3.141593, GRAVITY! = .11
CONST SKY = 1, EARTH = 6, GRASS = 2, SMOKE = 7, FLAME = 14, INK = 15
CONST PANEL = 30, BEDROCK = 340, BLAST = 16, MATCH = 3

DIM SHARED Ground(639), GunX(1), GunY(1), Angle(1), Charge(1), Hits(1), Hue(1)
DIM SHARED Wind, Robot, RobotShots

RANDOMIZE TIMER
SCREEN 9
Hue(0) = 12: Hue(1) = 11
DO
  Title
  Hits(0) = 0: Hits(1) = 0
  DO
    MakeHills
    DO
      Wind = Wind \ 2 + INT(RND * 13) - 6
      ShowPanel turn
      IF turn = 1 AND Robot THEN RobotAim ELSE Aim turn
      victim = Fire(turn)
      turn = 1 - turn
    LOOP WHILE victim < 0
    Hits(1 - victim) = Hits(1 - victim) + 1
    ShowPanel turn
    PLAY "MF T200 L16 O2 CEG>C4 P4"
  LOOP UNTIL Hits(1 - victim) = MATCH
  COLOR Hue(1 - victim): LOCATE 8, 25
  IF victim THEN PRINT " Red"; ELSE PRINT " Blue";
  PRINT " wins!  Again? (Y/N) "
  DO: k$ = UCASE$(INPUT$(1)): LOOP UNTIL k$ = "Y" OR k$ = "N"
LOOP WHILE k$ = "Y"
SCREEN 0
END

SUB Aim (p)
  DO
    DO: k$ = INKEY$: LOOP WHILE k$ = ""
    DrawGun p, SKY
    SELECT CASE k$
      CASE CHR$(0) + "K": IF Angle(p) < 178 THEN Angle(p) = Angle(p) + 2
      CASE CHR$(0) + "M": IF Angle(p) > 2 THEN Angle(p) = Angle(p) - 2
      CASE CHR$(0) + "H": IF Charge(p) < 99 THEN Charge(p) = Charge(p) + 1
      CASE CHR$(0) + "P": IF Charge(p) > 10 THEN Charge(p) = Charge(p) - 1
      CASE CHR$(27): SCREEN 0: END
    END SELECT
    DrawGun p, INK
    ShowSetting p
  LOOP UNTIL k$ = " "
END SUB

SUB DrawGun (p, barrel)
  a! = Angle(p) * PI / 180
  FOR side = 0 TO 1
    LINE (GunX(p) + side, GunY(p) - 6)-STEP(15 * COS(a!), -11 * SIN(a!)), barrel
  NEXT
  LINE (GunX(p) - 5, GunY(p) - 7)-STEP(11, 3), Hue(p), BF
  LINE (GunX(p) - 9, GunY(p) - 4)-STEP(19, 3), Hue(p), BF
END SUB

' Blows a hole, and lets the earth above it fall in.
SUB Explode (x, y, size)
  FOR r = 2 TO size STEP 2
    CIRCLE (x, y), r, FLAME - (r AND 2): SOUND 40 + RND * 120, .3: Frame
  NEXT
  FOR r = 2 TO size STEP 2: CIRCLE (x, y), r, SKY: NEXT
  FOR column = x - size TO x + size
    IF column >= 0 AND column <= 639 THEN
      half = SQR(size * size - (column - x) * (column - x)) * .73
      top = Ground(column)
      IF y + half > top THEN
        IF y - half > top THEN Ground(column) = top + 2 * half ELSE Ground(column) = y + half
        IF Ground(column) > BEDROCK THEN Ground(column) = BEDROCK
        LINE (column, top)-(column, Ground(column) - 1), SKY
        LINE (column, Ground(column))-(column, y + half + 2), EARTH
      END IF
    END IF
  NEXT
END SUB

' Gives the gun that was hit, or -1.
FUNCTION Fire (p)
  SOUND 90, 1
  Fly p, Angle(p), Charge(p), 1, x, y
  Fire = -1
  IF x < 0 OR x > 639 THEN EXIT FUNCTION
  Explode x, y, BLAST
  FOR gun = 0 TO 1
    IF ABS(x - GunX(gun)) < BLAST + 6 AND ABS(y - GunY(gun)) < BLAST THEN
      Explode GunX(gun), GunY(gun), BLAST * 2
      Fire = gun
      EXIT FUNCTION
    END IF
    DrawGun gun, INK
  NEXT
END FUNCTION

' Follows a shell to where it lands. Unseen, it is the robot thinking.
SUB Fly (p, degrees, power, seen, x, y)
  dx! = power * COS(degrees * PI / 180) / 8: dy! = -power * SIN(degrees * PI / 180) / 11
  fx! = GunX(p) + dx! * 2: fy! = GunY(p) - 12
  DO
    dx! = dx! + Wind / 500: dy! = dy! + GRAVITY
    fx! = fx! + dx!: fy! = fy! + dy!
    x = fx!: y = fy!
    IF x < 0 OR x > 639 THEN EXIT SUB
    IF y >= Ground(x) THEN y = Ground(x): EXIT SUB
    IF ABS(x - GunX(1 - p)) < 10 AND y > GunY(1 - p) - 8 THEN EXIT SUB
    IF seen THEN
      IF POINT(x, y) = SKY THEN CIRCLE (x, y), 1, FLAME: Frame: CIRCLE (x, y), 1, SKY: PSET (x, y), SMOKE ELSE Frame
    END IF
  LOOP
END SUB

SUB Frame
  WAIT &H3DA, 8, 8: WAIT &H3DA, 8
END SUB

SUB MakeHills
  Ground(0) = 230 + RND * 70: Ground(639) = 230 + RND * 70
  Ridge 0, 639, 150
  FOR p = 0 TO 1
    GunX(p) = 50 + p * 470 + RND * 70: GunY(p) = Ground(GunX(p))
    FOR x = GunX(p) - 12 TO GunX(p) + 12: Ground(x) = GunY(p): NEXT
    Angle(p) = 56 + p * 68: Charge(p) = 60
  NEXT
  CLS
  LINE (0, PANEL)-(639, 349), SKY, BF
  FOR i = 1 TO 70: PSET (RND * 639, PANEL + RND * 170), 9: NEXT
  CIRCLE (200 + RND * 240, 70), 20, SMOKE: PAINT STEP(0, 0), SMOKE
  FOR x = 0 TO 639
    LINE (x, Ground(x))-(x, 349), EARTH
    LINE (x, Ground(x))-STEP(0, 3), GRASS
  NEXT
  DrawGun 0, INK: DrawGun 1, INK
  RobotShots = 0
END SUB

' Moves the middle of a slope up or down, then does the same to each half.
SUB Ridge (a, b, rough)
  IF b - a < 2 THEN EXIT SUB
  middle = (a + b) \ 2
  y = (Ground(a) + Ground(b)) / 2 + (RND - .5) * rough + (b - a > 600) * 60
  IF y < 120 THEN y = 120
  IF y > 325 THEN y = 325
  Ground(middle) = y
  Ridge a, middle, rough * .55
  Ridge middle, b, rough * .55
END SUB

' The robot halves its way to the right charge, and its hand grows steadier.
SUB RobotAim
  low = 20: high = 99
  DrawGun 1, SKY: Angle(1) = 112 + RND * 12
  DO WHILE high - low > 1
    Fly 1, Angle(1), (low + high) \ 2, 0, x, y
    IF x > GunX(0) THEN low = (low + high) \ 2 ELSE high = (low + high) \ 2
  LOOP
  RobotShots = RobotShots + 1
  Charge(1) = low + (RND - .5) * 36 / RobotShots
  IF Charge(1) > 99 THEN Charge(1) = 99
  DrawGun 1, INK: ShowSetting 1
END SUB

SUB ShowPanel (turn)
  LINE (0, 0)-(639, PANEL - 1), 0, BF
  FOR p = 0 TO 1
    ShowSetting p
    LOCATE 2, 2 + p * 57: PRINT "Hits "; STRING$(Hits(p), 15);
    IF p = turn THEN LOCATE 2, 14 + p * 57: PRINT "Your shot";
  NEXT
  COLOR INK: LOCATE 1, 39: PRINT "Wind";
  LINE (320, 20)-STEP(Wind * 6, 2), INK, BF
  IF Wind THEN LINE STEP(-SGN(Wind) * 5, -5)-STEP(SGN(Wind) * 7, 4), INK: LINE -STEP(-SGN(Wind) * 7, 4), INK
END SUB

SUB ShowSetting (p)
  COLOR Hue(p): LOCATE 1, 2 + p * 57
  PRINT USING "Angle ##    Charge ##"; 90 - ABS(90 - Angle(p)); Charge(p);
END SUB

SUB Title
  MakeHills
  COLOR FLAME: LOCATE 1, 34: PRINT "C A N N O N S";
  COLOR INK: LOCATE 2, 5: PRINT "Left and right aim. Up and down set the charge. Space fires. Esc quits.";
  LOCATE 8, 26: PRINT " How many players? (1 or 2) "
  DO: k$ = INPUT$(1): LOOP UNTIL k$ = "1" OR k$ = "2"
  Robot = k$ = "1"
END SUB
