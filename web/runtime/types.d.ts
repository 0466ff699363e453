// What the build, the page and the worker tell each other.

/** Addresses are absolute by the time that the worker gets them. */
interface Runtime {
  worker: string;
  pyodide: string;
  stdlib: string;
  /** The size in bytes of each file to fetch. */
  files: Record<string, number>;
  /** Those of the files that are Python packages. */
  packages: string[];
}

/** Written into each page by web/exercises/extension.py. Addresses start at the root. */
interface Site {
  /** The exercises' numbers, by the address of their page. */
  pages: Record<string, string[]>;
  runtime: Runtime;
  members: string;
  notices: string;
}

type ToWorker =
  { kind: "start"; runtime: Runtime; entry: string } | { kind: "run"; texts: string[] };

type FromWorker =
  | { kind: "progress"; fraction: number }
  | { kind: "ready" }
  | { kind: "output"; text: string }
  | { kind: "done"; result: boolean | string }
  | { kind: "failed"; cause: Failure; detail: string };

type Failure = "download" | "start" | "crash";

/** `code` is null while the starter is unchanged, so that a later starter shows. */
interface Answer {
  code: string | null;
  solved: boolean;
}
