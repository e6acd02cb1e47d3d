// Listings of any length, with the mix of statements that a game has. Line n is numbered n.

const MIXES = {
  "ti-basic": [
    (n) => `A=B*${n}+C/2`,
    (n) => `IF A>${n} THEN ${n}`,
    (n) => `PRINT "SCORE ${n}";A`,
    (n) => `CALL HCHAR(R+1,${(n % 32) + 1},42)`,
    (n) => `M(I)=M(I+1)-${n}`,
    (n) => `REM PART ${n}`,
    (n) => `A$=SEG$(B$,1,${n % 9})&"X"`,
    (n) => `GOSUB ${n - 1}`,
  ],
  spectrum: [
    (n) => `LET a=b*${n}+c/2`,
    (n) => `IF a>${n} THEN GO TO ${n}`,
    (n) => `PRINT AT 1,1;"Score ${n}";a`,
    (n) => `FOR i=1 TO ${n}: PLOT i,9: NEXT i`,
    (n) => `LET m(i)=m(i+1)-${n}`,
    (n) => `REM Part ${n}`,
    (n) => `LET a$=b$(1 TO ${n % 9})+"x"`,
    (n) => `GO SUB ${n - 1}`,
  ],
  qbasic: [
    (n) => `a = b * ${n} + c / 2`,
    (n) => `IF a > ${n} THEN GOTO ${n}`,
    (n) => `LOCATE 1, 1: PRINT "Score ${n}"; a`,
    (n) => `FOR i = 1 TO ${n}: PSET (i, 9): NEXT i`,
    (n) => `m(i) = m(i + 1) - ${n}`,
    (n) => `' Part ${n}`,
    (n) => `a$ = LEFT$(b$, ${n % 9}) + "x"`,
    (n) => `GOSUB ${n - 1}`,
  ],
};

export const LONG_DIALECTS = Object.keys(MIXES);

/** Its first line ends it, so that only loading is timed. */
export function longListing(dialect, count) {
  const mix = MIXES[dialect];
  const lines = Array.from({ length: count - 1 }, (_, index) => `${index + 2} ${mix[index % mix.length](index + 2)}`);
  return [`1 ${dialect === "spectrum" ? "STOP" : "END"}`, ...lines].join("\n");
}
