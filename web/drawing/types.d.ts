// What the drawing layer is given.

type Place = [across: number, up: number];
type Box = [left: number, right: number, bottom: number, top: number];
