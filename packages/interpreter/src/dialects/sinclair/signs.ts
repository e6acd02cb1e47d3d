import type { Signs } from "../../listing/detect.ts";

export const SINCLAIR_SIGNS: Signs = [
  [/(^\s*\d+|[:;]|\bTHEN|\bPRINT) *(BORDER|PAPER|INK|BRIGHT|FLASH|OVER|INVERSE) *[\dA-Z(](?! *=)/im, 5],
  [/\bPRINT *(#\d *; *)?AT +[^(=]|; *AT +\w|\bUSR +""|\bBIN +[01]+|\bRANDOMIZE +USR\b|\bPOKE +23\d\d\d\b/i, 5],
  [/(^\s*\d+|:|\bTHEN) *(PLOT +[^=]*,|BEEP +[\d.A-Z].*,|PAUSE +\w|CIRCLE +\w+ *,|DRAW +-?\w+ *,|ON +ERR\b)/im, 4],
  [/\$ *\([^()\n]*\bTO\b[^()\n]*\)(?! *(AS|,|$))|\b(CHR\$|STR\$|VAL|CODE|LEN|INT|PEEK|SQR) +[\w"]/im, 3],
  [/\b(LOAD|SAVE|VERIFY|MERGE) *""|\bDEF +FN +[a-z]/i, 2],
  [/\bGO (TO|SUB)\b/, 1],
  [/\bTHEN +(LET|GO TO)\b/i, 1],
  [/^\s*\d+ +LET +[a-z]/m, 1],
];

export const TS_2068_SIGNS: Signs = [
  [/\bON +ERR\b|\bSTICK *\(|(^\s*\d+|:|\bTHEN) *(SOUND +\w|DELETE +[\d,]|RESET\b)|\bFREE\b(?! *=)/m, 2],
];

/** Text formats that hold more than numbered lines: BASin's header, and zmakebas's comments and continued lines. */
export const OWN_TEXT_FORMAT: RegExp = /^(Check [\dA-F]{8}|Auto \d+|Var \w.*: |#(?!#| [A-Z][^\n]*\n\n[A-Z]))|\\$/m;
