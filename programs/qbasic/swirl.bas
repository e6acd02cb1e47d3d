' SWIRL
'
' Three pictures in SCREEN 13 that move without a pixel being redrawn: only
' the palette turns. Space shows the next picture, and Esc quits.

DEFINT A-Z

CONST PI! = 3.141593, SHADES = 128

DIM SHARED Wave(255), Red(255), Green(255), Blue(255)

FOR i = 0 TO 255: Wave(i) = 31.5 + 31.4 * SIN(i * PI / 128): NEXT
SCREEN 13
DEF SEG = &HA000
DO
  MixColours scene
  Turn 0
  CLS
  SELECT CASE scene
    CASE 0: Plasma
    CASE 1: Ripples
    CASE 2: Tunnel
  END SELECT
  FOR frame = 1 TO 700
    WAIT &H3DA, 8
    Turn frame
    k$ = INKEY$
    IF LEN(k$) THEN EXIT FOR
  NEXT
  scene = (scene + 1) MOD 3
LOOP UNTIL k$ = CHR$(27)
SCREEN 0: WIDTH 80
END

' The tables go round twice, so that Turn can start anywhere in the first half.
SUB MixColours (scene)
  FOR i = 0 TO 255
    a = Wave(i * 2 AND 255): b = Wave(i * 2 + 50 AND 255): c = Wave(i * 2 + 130 AND 255)
    SELECT CASE scene
      CASE 0: Red(i) = a: Green(i) = b * b \ 70: Blue(i) = c * 3 \ 4
      CASE 1: Red(i) = a * a \ 110: Green(i) = 8 + a * 3 \ 4: Blue(i) = 24 + b * 5 \ 8
      CASE 2: Red(i) = a: Green(i) = a * b \ 80: Blue(i) = 10 + c \ 3 + a \ 4
    END SELECT
  NEXT
END SUB

' Four waves, each bent by another.
SUB Plasma
  DIM column(319)
  FOR x = 0 TO 319: column(x) = Wave(x AND 255) + Wave(x * 3 + 40 AND 255) \ 2: NEXT
  FOR y = 0 TO 199
    row = Wave(y * 2 AND 255): bend = Wave(y + 90 AND 255) * 2: at& = y * 320&
    FOR x = 0 TO 319
      POKE at& + x, column(x) + row + Wave(x + bend + y AND 255) + Wave(column(x) + y * 2 AND 255) OR SHADES
    NEXT
  NEXT
END SUB

' Two stones in a pond. The picture is the same in all four corners, and a
' square root that changes slowly can be found by counting.
SUB Ripples
  FOR y = 0 TO 99
    a = 0: b = 0: upper& = (99 - y) * 320& + 160: lower& = (100 + y) * 320& + 160
    FOR x = 0 TO 159
      near& = CLNG(x - 60) * (x - 60) + y * y: far& = CLNG(x + 60) * (x + 60) + y * y
      DO WHILE CLNG(a) * a > near&: a = a - 1: LOOP
      DO WHILE CLNG(a) * a < near&: a = a + 1: LOOP
      DO WHILE CLNG(b) * b < far&: b = b + 1: LOOP
      c = Wave(a * 7 AND 255) + Wave(b * 7 AND 255) - a - b OR SHADES
      POKE upper& + x, c: POKE upper& - x - 1, c: POKE lower& + x, c: POKE lower& - x - 1, c
    NEXT
  NEXT
END SUB

' Frames that turn a little as they shrink into the distance.
SUB Tunnel
  size! = 330
  DO WHILE size! > 2
    depth = depth + 1: c = depth * 3 AND 127 OR SHADES
    FOR corner = 0 TO 5
      a! = depth / 22 + corner * PI * 2 / 5
      x = 160 + size! * COS(a!): y = 100 + size! * SIN(a!) * 5 / 6
      IF corner THEN LINE -(x, y), c ELSE PSET (x, y), c
    NEXT
    PAINT (160, 100), c
    size! = size! * .955
  LOOP
END SUB

SUB Turn (frame)
  first = frame AND SHADES - 1
  OUT &H3C8, SHADES
  FOR i = first TO first + SHADES - 1
    OUT &H3C9, Red(i): OUT &H3C9, Green(i): OUT &H3C9, Blue(i)
  NEXT
END SUB
