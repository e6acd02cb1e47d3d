10 REM MOONFALL, for the TS 2068
20 FOR n=0 TO 23: READ b: POKE USR "a"+n,b: NEXT n
30 RANDOMIZE : LET best=0: DIM g(32)
100 REM A game
110 LET score=0: LET ships=3: LET level=1
200 REM A landscape
210 BORDER 0: PAPER 0: INK 7: CLS
220 LET wide=4-(level>2)-(level>5): LET pad=3+INT (RND*22): LET h=18
230 FOR n=1 TO 25: PLOT INK 5;RND*255,70+RND*90: NEXT n
240 CIRCLE INK 5;226,140,11: PLOT INK 5;226,151: DRAW INK 5;0,-22,2
250 PLOT INK 6;0,8*(22-h)-1
260 FOR c=0 TO 31
270 LET old=h: LET flat=c>=pad AND c<pad+wide
280 IF NOT flat THEN LET h=h+INT (RND*5)-2: LET h=h-2*(h>21)+2*(h<14)
290 DRAW INK 6;8-(c=31),8*(old-h): LET g(c+1)=(h+old-ABS (h-old))/2-1
300 NEXT c
310 LET floor=g(pad+1): PRINT AT floor+1,pad; INK 4; BRIGHT 1;"\''\''\''\''"( TO wide)
320 PRINT #1;AT 0,0; INK 5;" Up or 7 fires. 5 and 8 steer."'" Land on green, slower than 20.";
330 LET x=2+RND*27: LET y=2: LET u=0: LET v=0: LET fuel=70-4*level*(level<9)-36*(level>8)
340 PRINT AT 0,0;"Fuel     Fall     Ships ";ships;TAB 27;score
350 LET c=INT x: LET r=2: PRINT AT r,c; OVER 1;"\a": SOUND 6,20;7,55
400 REM Flight
410 LET s=STICK (1,1): LET k$=INKEY$: IF fuel<1 THEN LET s=0: LET k$=""
420 LET up=k$="7" OR s-2*INT (s/2): LET side=(k$="8" OR s>7)-(k$="5" OR s>3 AND s<8)
430 LET v=v+.03-.08*up: LET u=u+side/16: LET fuel=fuel-up-ABS side
440 SOUND 8,12*up: LET x=x+u: LET y=y+v
450 IF x<0 OR x>=32 THEN LET x=x-32*SGN x
460 IF y<1 THEN LET y=1: LET v=0
470 PRINT OVER 1; INK 8;AT r,c;"\a": LET c=INT x: LET r=INT y: IF r>g(c+1) THEN LET r=g(c+1)
475 PRINT OVER 1;AT r,c;"\a": IF up THEN PRINT OVER 1; INK 8;AT r+1,c;"\b"
480 PRINT AT 0,5;fuel;" ";AT 0,14; INK 4-2*(v>=.4);INT (v*50);"  "
490 IF up THEN PRINT OVER 1; INK 8;AT r+1,c;"\b"
500 IF r<g(c+1) THEN GO TO 410
600 REM Touchdown
610 SOUND 8,0: IF c<pad OR c>=pad+wide OR v>=.4 THEN GO TO 700
620 LET score=score+50*level+fuel: LET level=level+1
630 PRINT AT 6,9; INK 4; FLASH 1;" Safely down! "
640 FOR n=0 TO 4: SOUND 7,62;1,0;0,220-30*n;8,13: PAUSE 8: NEXT n: SOUND 8,0: PAUSE 60: GO TO 210
700 REM A crash
710 PRINT AT r,c; INK 2; PAPER 6; FLASH 1;"\c": SOUND 6,31;7,55;8,16;12,50;13,0
720 PRINT AT 6,9; INK 2;"  Too fast!" AND v>=.4;"Missed the pad" AND v<.4
730 PAUSE 120: LET ships=ships-1: IF ships THEN GO TO 210
740 IF score>best THEN LET best=score
750 PRINT AT 8,6;"Score ";score;"   Best ";best;AT 10,6;"Fire or 0 flies again"
760 IF INKEY$<>"0" AND NOT STICK (2,1) THEN GO TO 760
770 GO TO 110
9000 DATA 60,102,102,126,60,90,129,195
9010 DATA 60,60,44,24,24,16,8,0
9020 DATA 145,74,44,217,58,84,146,17
