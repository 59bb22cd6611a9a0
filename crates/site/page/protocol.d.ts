// What the page, its worker and `crates/web` say to each other.

type Task =
  | { kind: "solve" }
  | { kind: "save"; format: string; keepsColumns: boolean }
  | { kind: "fill" }
  | { kind: "steps"; index: number }
  | { kind: "compare"; solvers: string[]; seconds: number };

/** A file, and whatever the user overruled in how it is read. */
interface Input {
  file: File;
  overrules: Record<string, string>;
}

/** The one message to a worker. */
interface Order extends Input {
  module: WebAssembly.Module;
  task: Task;
}

/** A message from a worker. `share` is how much of the file it has read. */
type Reply =
  | { report: string; share: number }
  | { bytes: Uint8Array<ArrayBuffer> }
  | { page: string }
  | { error: string };

/** What every long task reports as it goes. */
interface Progress {
  records: number;
}

/** The same from a task that solves, with the command's words. */
interface Totals extends Progress {
  summary: string;
  warnings: string[];
}

/** The same from `solve`. Only its rows are new each time; the rest is for the whole run. */
interface Survey extends Totals {
  needingAttention: number;
  counts: [status: string, count: number][];
  /** Whether no record is a board. */
  isUnread: boolean;
  /** Whether it is a kind of file that can be filled in. */
  canFill: boolean;
  /** For the text or each sheet, the lines of `ninefold inspect`. */
  readings: [label: string, value: string][][];
  columns: string[];
  sheets: string[];
  rows: Row[];
}

interface Row {
  /** As `ninefold solve --format jsonl` gives them. */
  columns: {
    index: number;
    line: number;
    puzzle: string | null;
    status: string;
    solution: string | null;
    note: string | null;
  };
  /** The column's status, or a second one if that is the only fault. */
  status: string;
  needsAttention: boolean;
  reason: string | null;
  /** The rows and columns of a box, unless the board is 9 × 9. */
  box: number[] | null;
}
