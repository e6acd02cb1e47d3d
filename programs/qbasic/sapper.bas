' SAPPER
'
' Clear the field without treading on a mine. A number counts the mines in
' the eight squares round it. The first square is always safe.
'
' Mouse: left digs, right plants a flag. Keys: arrows, Space and F.
' Digging a number whose flags are all planted digs the squares round it.

DEFINT A-Z

CONST COLS = 24, ROWS = 18, MINES = 66
CONST MARGIN = 8, HEADER = 3
CONST COVERED = 0, FLAGGED = 1, DUG = 2

' A spare square on every side saves tests at the edges.
DIM SHARED Mine(COLS + 1, ROWS + 1), State(COLS + 1, ROWS + 1)
DIM SHARED CursorX, CursorY, Remaining, Flags, Lost, Driver$

RANDOMIZE TIMER
SCREEN 0: WIDTH 40, 25
FOR i = 1 TO 29: READ byte$: Driver$ = Driver$ + CHR$(VAL("&H" + byte$)): NEXT
DEF SEG = 0: installed = PEEK(&H33 * 4 + 2) OR PEEK(&H33 * 4 + 3): DEF SEG
IF installed THEN Mouse 0, buttons, x, y: Mouse 1, buttons, x, y
DO
  NewField
  DO
    k$ = UCASE$(INKEY$)
    IF installed THEN
      before = buttons
      Mouse 3, buttons, x, y
      x = x \ 16 + 1 - MARGIN: y = y \ 8 + 1 - HEADER
      IF buttons > before AND x >= 1 AND x <= COLS AND y >= 1 AND y <= ROWS THEN
        MoveTo x, y
        IF buttons = 1 THEN k$ = " " ELSE k$ = "F"
      END IF
    END IF
    SELECT CASE k$
      CASE "": WAIT &H3DA, 8
      CASE CHR$(0) + "K": MoveTo 1 + (CursorX + COLS - 2) MOD COLS, CursorY
      CASE CHR$(0) + "M": MoveTo CursorX MOD COLS + 1, CursorY
      CASE CHR$(0) + "H": MoveTo CursorX, (CursorY + ROWS - 2) MOD ROWS + 1
      CASE CHR$(0) + "P": MoveTo CursorX, CursorY MOD ROWS + 1
      CASE "F": Flag
      CASE " ", CHR$(13)
        IF Remaining = COLS * ROWS - MINES THEN LayMines: started! = TIMER
        Dig
      CASE CHR$(27): EXIT DO
    END SELECT
  LOOP UNTIL Lost OR Remaining = 0
  FOR y = 1 TO ROWS: FOR x = 1 TO COLS: Show x, y: NEXT x, y
  COLOR 15, 0: LOCATE 23, 1: PRINT SPACE$(40); : LOCATE 23, 3
  IF Lost THEN PRINT "Boom! "; : PLAY "MB T255 L32 O0 GEFDEC4"
  IF Remaining = 0 THEN PRINT "Clear in"; INT(TIMER - started!); "s. "; : PLAY "MB T200 L16 O3 CEG>C4"
  PRINT "Again? (Y/N)";
  DO: k$ = UCASE$(INPUT$(1)): LOOP UNTIL k$ = "Y" OR k$ = "N"
LOOP WHILE k$ = "Y"
COLOR 7, 0: WIDTH 80
END

' Calls interrupt 33h with AX, and gives back BX, CX and DX.
DATA 55,89,E5          : ' push bp, mov bp,sp
DATA 8B,46,0C,CD,33    : ' mov ax,[bp+12], int 33h
DATA 89,D8,8B,5E,0A    : ' mov ax,bx, mov bx,[bp+10]
DATA 89,07,8B,5E,08    : ' mov [bx],ax, mov bx,[bp+8]
DATA 89,0F,8B,5E,06    : ' mov [bx],cx, mov bx,[bp+6]
DATA 89,17,5D,CA,08,00 : ' mov [bx],dx, pop bp, retf 8

FUNCTION Around (grid(), x, y)
  FOR j = y - 1 TO y + 1: FOR i = x - 1 TO x + 1
    IF grid(i, j) = 1 THEN count = count + 1
  NEXT i, j
  Around = count
END FUNCTION

' Digs outwards from the cursor, keeping a list of squares still to look round.
SUB Dig
  DIM listX(COLS * ROWS), listY(COLS * ROWS)
  IF State(CursorX, CursorY) = FLAGGED THEN EXIT SUB
  IF State(CursorX, CursorY) = COVERED THEN
    Uncover CursorX, CursorY
    IF Around(Mine(), CursorX, CursorY) THEN EXIT SUB
  ELSEIF Around(State(), CursorX, CursorY) <> Around(Mine(), CursorX, CursorY) THEN
    EXIT SUB
  END IF
  listX(0) = CursorX: listY(0) = CursorY
  DO WHILE done <= last
    FOR y = listY(done) - 1 TO listY(done) + 1: FOR x = listX(done) - 1 TO listX(done) + 1
      IF State(x, y) = COVERED THEN
        Uncover x, y
        IF Around(Mine(), x, y) = 0 THEN last = last + 1: listX(last) = x: listY(last) = y
      END IF
    NEXT x, y
    done = done + 1
  LOOP
END SUB

SUB Flag
  IF State(CursorX, CursorY) = DUG THEN EXIT SUB
  State(CursorX, CursorY) = FLAGGED - State(CursorX, CursorY)
  Flags = Flags + State(CursorX, CursorY) * 2 - 1
  Show CursorX, CursorY
  COLOR 12, 0: LOCATE 2, 24: PRINT USING "Mines ###"; MINES - Flags
END SUB

SUB LayMines
  FOR n = 1 TO MINES
    DO
      x = INT(RND * COLS) + 1: y = INT(RND * ROWS) + 1
    LOOP WHILE Mine(x, y) OR (ABS(x - CursorX) < 2 AND ABS(y - CursorY) < 2)
    Mine(x, y) = 1
  NEXT
END SUB

SUB Mouse (service, buttons, x, y)
  CALL ABSOLUTE(BYVAL service, buttons, x, y, SADD(Driver$))
END SUB

SUB MoveTo (x, y)
  oldX = CursorX: oldY = CursorY
  CursorX = x: CursorY = y
  Show oldX, oldY: Show x, y
END SUB

SUB NewField
  CursorX = COLS \ 2: CursorY = ROWS \ 2: Flags = 0: Lost = 0
  Remaining = COLS * ROWS - MINES
  COLOR 14, 0: CLS : LOCATE 2, MARGIN + 1: PRINT "S A P P E R"
  COLOR 12: LOCATE 2, 24: PRINT USING "Mines ###"; MINES
  COLOR 7: LOCATE 23, 3: PRINT "Click or Space digs.  F plants flags."
  FOR y = 0 TO ROWS + 1: FOR x = 0 TO COLS + 1
    Mine(x, y) = 0: State(x, y) = DUG
    IF x >= 1 AND x <= COLS AND y >= 1 AND y <= ROWS THEN State(x, y) = COVERED: Show x, y
  NEXT x, y
END SUB

SUB Show (x, y)
  IF Lost AND Mine(x, y) THEN
    ink = 15: paper = 4: code = 15
  ELSEIF State(x, y) = DUG THEN
    n = Around(Mine(), x, y)
    ink = VAL(MID$("012456300", n + 1, 1)): paper = 7
    IF n THEN code = 48 + n ELSE code = 32
  ELSEIF State(x, y) = FLAGGED THEN
    ink = 14: paper = 2: code = 16
  ELSE
    ink = 10: paper = 2: code = 254
  END IF
  IF x = CursorX AND y = CursorY THEN ink = 15: paper = 1
  COLOR ink, paper: LOCATE HEADER + y, MARGIN + x: PRINT CHR$(code);
END SUB

SUB Uncover (x, y)
  State(x, y) = DUG
  IF Mine(x, y) THEN Lost = -1 ELSE Remaining = Remaining - 1
  Show x, y
END SUB
