/** `code` is null while the starter is unchanged, so that a later starter shows. */
interface Answer {
  code: string | null;
  solved: boolean;
}
