/** "helped" is solved after seeing the answer. */
type Standing = "untried" | "tried" | "helped" | "solved";

/** When each outcome last happened, in milliseconds since 1970, or 0 for never. */
interface Tries {
  /** Right, with no help. */
  solved: number;
  /** Right, after a wrong try or a look at the answer. */
  helped: number;
  /** Wrong, or the answer was opened first. */
  missed: number;
}

/** What one feature keeps. Its records are plain JSON, and are never changed in place. */
interface Section<Kept> {
  empty: Kept;
  isValid(record: any): boolean;
  /** It must lose nothing of either. */
  merge(mine: Kept, loaded: Kept): Kept;
  /** Whether a reader would miss this record. If left out, every record counts. */
  isWork?(record: Kept): boolean;
}

/** Records, by section and name. */
type Work = Map<string, Map<string, any>>;

/** A text that has left its box, and when, or 0 if that is not known. */
interface EarlierText {
  code: string;
  at: number;
}

/** What a reader has written in one box. */
interface Texts {
  /** The text in the box. Null stands for the starter, so that a later starter shows. */
  code: string | null;
  /** The newest comes first. */
  earlier: EarlierText[];
}

/** What a reader has done with one exercise. */
interface Answer extends Texts {
  /** It never falls. */
  standing: Standing;
  /** The text that passed last. Version 1 did not keep it. */
  passed: string | null;
  /** Whether the answer was seen before any text had passed. */
  seen: boolean;
  /** The time of the last verdict or such a look, or 0 if that is not known. */
  at: number;
}

/** A record that storage would not take. */
interface HeldRecord {
  section: string;
  name: string;
  record: unknown;
  /** What storage had for it then, as JSON. */
  base: string;
  problem: string;
}

/** What all copies of these modules in one page share. */
interface PageWork {
  held: Map<string, HeldRecord>;
  listeners: (() => void)[];
  /** Whether the browser has promised to keep its storage, or null until it has said. */
  promised: boolean | null;
  hasNotices: boolean;
}

/** What a reader has typed or chosen, by the answer's name. */
type Entries = Record<string, string[]>;

interface Practice {
  /** For each part of this kind of problem. */
  parts: Tries[];
  /** When a whole problem was last answered with no help, or 0. */
  solved: number;
  /** The ids of the versions that have been shown, the latest last. */
  seen: string[];
  draft: Draft | null;
}

/** The problem that the practice page shows. */
interface Draft {
  version: string;
  entries: Entries;
  /** What each part has come to in this version. */
  outcomes: (keyof Tries | "")[];
}

interface Exams {
  /** The latest one, marked or not. */
  paper: Paper | null;
  results: Result[];
}

interface Paper {
  started: number;
  changed: number;
  items: (ProblemItem | QuestionItem)[];
}

type ProblemItem = { name: string; version: string; parts: number[]; entries: Entries };
type QuestionItem = { name: string; order: string[]; entries: Entries };
/** `alone` says that all was right, and that no answer had been seen before. */
type Score = { chapter: number; marks: number; of: number; alone: boolean };
type Result = { started: number; marked: number; scores: Score[] };
