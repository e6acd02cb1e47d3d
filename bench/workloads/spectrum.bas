10 LET REPS = 2000
20 REM A sieve, a sort, a sum of fractions and some string work.
30 DIM a(20): LET sum=0
40 FOR r=1 TO REPS
50 GO SUB 100: GO SUB 200: GO SUB 300: GO SUB 400
60 LET sum=sum+count+a(7)+INT (s*100)+h: LET sum=sum-9973*INT (sum/9973)
70 NEXT r
80 PRINT sum: GO TO 500
100 DIM f(200): LET count=0
110 FOR i=2 TO 200: IF f(i) THEN GO TO 130
120 LET count=count+1: FOR j=i+i TO 200 STEP i: LET f(j)=1: NEXT j
130 NEXT i: RETURN
200 FOR i=1 TO 20: LET a(i)=INT (RND*1000): NEXT i
210 FOR i=19 TO 1 STEP -1: FOR j=1 TO i
220 IF a(j)>a(j+1) THEN LET t=a(j): LET a(j)=a(j+1): LET a(j+1)=t
230 NEXT j: NEXT i: RETURN
300 LET s=0
310 FOR x=.1 TO 4 STEP .1: LET s=s+x*x/(1.5+x)-.25*s/r: NEXT x
320 LET s=s+SQR r+SIN r: RETURN
400 LET t$="the quick brown fox "+STR$ r: LET r$="": LET h=0
410 FOR i=1 TO LEN t$: LET r$=CHR$ (CODE t$(i)-(32 AND t$(i)>="a"))+r$: NEXT i
420 FOR i=1 TO LEN r$-1: IF r$(i TO i+1)<"O" THEN LET h=h+i*CODE r$(i)
430 NEXT i: RETURN
500 REM The end
