// What the page and Python tell each other about the inside of the network.

/** `source` is −1 for the unit's bias. Layer 0 has the weights out of the inputs. */
type Edit = [epoch: number, layer: number, source: number, unit: number, value: number];

/** Layer 0 has the inputs. */
type Unit = { layer: number; unit: number };
/** A weight into a unit, from a unit of the layer before. */
type Weight = Unit & { source: number };

interface Layer {
  /** Each unit's output in Base64: shades over a square, or heights along a line. */
  units: string[];
  /** From each unit of the layer before, to each of these. */
  weights: number[][];
  biases: number[];
}

interface Wiring {
  inputs: string[];
  /** Those that the training points have. None for regression. */
  classes: number[];
  /** Edits are used only in a network with the mark that they were made with. */
  mark: number;
}

/** A network as it was last drawn. */
interface Inside {
  layers: Layer[];
  wiring: Wiring;
}

/** Shades with their lowest and highest output, or heights with the outputs at 0 and 255. */
type Enlarged = ({ cells: string } | { heights: number[] }) & { ends?: [number, number] };

interface State {
  inputs: string[];
  /** By the mark of the network that they were made in. */
  edits: Record<number, Edit[]>;
}

interface Frame {
  wiring?: Wiring;
  /** The network has only trained a little, and there is nothing to show yet. */
  undrawn?: true;
}

interface Opening {
  /** Each input's name and label. */
  inputs: Record<"classes" | "curve", Record<string, string>>;
  /** The outputs that stand evenly along the units' scale of color. */
  outputScale: number[];
}
