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

/** A text that has left an exercise's box, and when, or 0 if that is not known. */
interface EarlierText {
  code: string;
  at: number;
}

/** What a reader has done with one exercise. */
interface Answer {
  /** The text in the box. Null stands for the starter, so that a later starter shows. */
  code: string | null;
  /** It never falls. */
  standing: Standing;
  /** The text that passed last. Version 1 did not keep it. */
  passed: string | null;
  /** Whether the answer was seen before any text had passed. */
  seen: boolean;
  /** The time of the last verdict or such a look, or 0 if that is not known. */
  at: number;
  /** The newest comes first. */
  earlier: EarlierText[];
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
