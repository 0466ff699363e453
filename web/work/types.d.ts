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
