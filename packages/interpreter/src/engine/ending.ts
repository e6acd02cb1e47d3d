/** Why a program is no longer running. */
export type Ending =
  | { readonly kind: "ended" }
  | { readonly kind: "stopped"; readonly message: string; readonly line?: number; readonly row?: number }
  | {
      readonly kind: "error" | "unsupported";
      readonly message: string;
      readonly line?: number;
      readonly row?: number;
      readonly hint?: string;
    };
