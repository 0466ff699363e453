/** What the build writes into each page, for main.js. Addresses start at the site's root. */
interface Site {
  /** The exercises' numbers, by the address of their page. */
  pages: Record<string, string[]>;
  runtime: Runtime;
  members: string;
  notices: string;
}
