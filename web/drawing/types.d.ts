// What the drawing layer is given.

type Place = [across: number, up: number];
type Box = [left: number, right: number, bottom: number, top: number];
type Tick = [value: number, text: string];

/** With no ticks, round numbers are chosen: only whole ones, if it says so. */
type Ticking = { ticks?: Tick[]; whole?: boolean };

// A reader's picture, as in coursekit/_base/pictures.py, which explains the fields.
type Drawing = Plot | Tiles | Bars;
type Titled = { title: string; description: string };
type Axis = Required<Ticking> & { name: string; low: number; high: number };
type Raster = { width: number; height: number; cells: string };

interface Series {
  name: string;
  look: "line" | "line and markers" | "markers" | "rings" | "star";
  group: number | null;
  x: number[];
  y: number[];
}

interface Plot extends Titled {
  kind: "plot";
  across: Axis;
  up: Axis;
  equal: boolean;
  series: Series[];
  regions: Raster | null;
}

interface Tiles extends Titled {
  kind: "tiles";
  tiles: { label: string; ratio: number; pixels: Raster }[];
  columns: number;
  signed: boolean;
  scale: [low: string, high: string];
}

interface Bars extends Titled {
  kind: "bars";
  bars: { name: string; value: string; start: number; end: number }[];
  zero: number;
}
