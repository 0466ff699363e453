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

type ToWorker =
  | { kind: "start"; runtime: Runtime; entry: string }
  | { kind: "run"; task: string; texts: string[] };

type FromWorker =
  | { kind: "progress"; fraction: number }
  | { kind: "ready" }
  | { kind: "output"; text: string }
  | { kind: "picture"; picture: string }
  | { kind: "done"; result: boolean | string }
  | { kind: "failed"; cause: Failure; detail: string };

type Failure = "download" | "start" | "crash";
