// What computing/pasting.py tells the page about a pasted text.

interface PasteQuestion {
  label: string;
  control: "menu" | "switch";
  choices: string[];
  /** Null while the text reads two ways. */
  chosen: number | null;
  doubt: string;
}

interface Preview {
  questions: PasteQuestion[];
  /** What was read, or why nothing could be. */
  summary: string;
  /** A head, and the first points. */
  table: string[][];
  leftOut: { rows: number; reasons: string[] };
  /** Null while the points cannot be used. */
  state: State | null;
}
