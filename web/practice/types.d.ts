/** A link. Addresses start at the site's root. */
interface Link {
  title: string;
  address: string;
}

/** What outline.py writes. */
interface Outline {
  /** Each page that asks anything. */
  chapters: Chapter[];
  lectures: Lecture[];
  /** The addresses of each kind's versions, and of the questions' HTML. */
  pools: Record<string, string>;
  questions: string;
}

interface Chapter extends Link {
  number: number | null;
  exercises: { number: string; section: Link }[];
  questions: { number: string; address: string; section: Link }[];
  kinds: Kind[];
}

interface Kind extends Link {
  name: string;
  /** Where each part is taught. */
  sections: Link[];
}

interface Lecture extends Link {
  name: string;
  topics: Topic[];
}

/** What a lecture's exam may ask about one chapter. */
interface Topic {
  chapter: number;
  problems: { kind: string; parts: number[] }[];
  questions: string[];
}

/** What forms.py writes. All its texts but names and values are HTML. */
interface Version {
  id: string;
  given: string;
  statement: string;
  parts: Part[];
}

interface Part {
  question: string;
  working: string;
  marks: number;
  keys: Key[];
}

interface KeyOf<Type, Value> {
  name: string;
  type: Type;
  label: string;
  value: Value[];
  shown: string;
  slips: { advice: string; value: Value[] }[];
}

type Group = { label: string; size: number };
type Condition = { factors: number[]; relation: ">" | ">=" | "<" | "<="; advice: string };
type NumbersKey = KeyOf<"numbers", number> & { groups: Group[]; digits: number | null };
type WeightsKey = KeyOf<"weights", number> & { groups: Group[]; conditions: Condition[] };
type OptionsKey = KeyOf<"choice" | "selection", string | number> & {
  options: { value: string; label: string }[];
};
type NamesKey = KeyOf<"names", string> & { letters: string };
type LineKey = KeyOf<"line", number> & { picture: string };
type Key = NumbersKey | WeightsKey | OptionsKey | NamesKey | LineKey;

/** Only "wrong" counts against the reader. */
type Outcome = "right" | "wrong" | "unread" | "empty";

interface Judgement {
  outcome: Outcome;
  /** For each field, if they are judged one by one. */
  fields?: Outcome[];
  /** HTML. */
  advice: string;
}

/** One line of the list of what to redo. */
interface Redo {
  chapter: Chapter;
  kind: Kind | undefined;
  causes: string[];
  sections: Link[];
}

/** A question or a problem, as a mock exam shows it. */
interface Item {
  chapter: Chapter;
  title: string;
  box: HTMLElement;
  /** The marks that it can earn. */
  of: number;
  fill(entries: Entries): void;
  isComplete(): boolean;
  marks(): number;
  /** Return whether it counts as solved alone. */
  keepOutcome(): boolean;
  /** Lock it, and show the verdicts and the reasons. */
  reveal(): void;
}
