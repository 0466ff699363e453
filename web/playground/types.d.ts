// What the page and web/playground/computing tell each other.

type Point = [across: number, up: number, group: number, held: number];
type PanelName = "neighbors" | "network";
type Value = string | number;

/** As in computing/state.py. The page reads the other settings only by their names. */
interface State {
  [setting: string]: unknown;
  data: string;
  held: number;
  seed: number;
  weighting: string;
  query: Place | [];
  hidden: number[];
  start: number;
  epoch: number;
  challenge: string;
  /** During a challenge, the reader's state from before it. Python never sees this. */
  own?: State;
  /** Rows of the whole data, in place of `removed`: see computing/page_state.py. */
  erased: number[];
  added: Point[];
}

interface Scene {
  data: string;
  given: Point[];
  /** Each given point's row in the whole data. */
  rows: number[];
  box: Box;
  axes: [string, string];
  /** None for regression. */
  classes: string[];
}

/** `cells` is Base64: for each cell, 64 × its class + that class's lead. */
type Regions = { side: number; cells: string };
type Picture = Regions | { curve: number[] };

interface Verdict {
  solved: boolean;
  text: string;
}

/** A scene, a picture and layers come only when they are new. */
interface Frame {
  status: string;
  link: string;
  code: string;
  problem?: string;
  more?: boolean;
  scene?: Scene;
  picture?: Picture;
  verdict?: Verdict;
  kept?: Place[] | null;
  epoch?: number;
  /** Rows of an epoch, its training loss and any held-out loss. */
  losses?: number[][];
  layers?: Layer[];
}

type Neighbor = [across: number, up: number, group: number, weight: number];

interface Explanation {
  place: Place;
  prediction: number;
  /** Nearest first. The weights sum to 1. */
  neighbors: Neighbor[];
  outline: Place[];
}

interface Setting {
  label: string;
  control: "slider" | "menu" | "switch";
  choices: [Value, string][];
}

interface Challenge {
  title: string;
  goal: string;
  panel: PanelName;
  lastEpoch: number;
  state: State;
}

/** Made by computing/opening.py, and written into the page by the build. */
interface Opening {
  state: State;
  frames: Record<PanelName, Frame>;
  settings: Record<string, Setting>;
  presets: Record<string, { state: State; sizes: number[]; classifies: boolean; shows: string[] }>;
  /** The fields of the state that only the neighbors' panel uses. */
  aboutNeighbors: string[];
  challenges: Record<string, Challenge>;
  limits: Record<
    "points" | "layers" | "units" | "epoch" | "seeds" | "pasted" | "weight" | "edits",
    number
  >;
}

/** What every part of the playground shares. */
interface Parts {
  opening: Opening;
  store: import("./store.js").Store;
  engine: import("./engine.js").Engine;
  board: import("./board.js").Board;
  notice: ReturnType<typeof import("./notice.js").createNotice>;
}
