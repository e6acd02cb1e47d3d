// The forms that the parser supplies where a line leaves out the keyword.

export const ASSIGNMENT = "LET variable = value";
export const CALL = "CALL name [(argument [, argument]...)]";
export const GOTO = "GOTO label";
export const RECORD_FIELD = "declaration";
