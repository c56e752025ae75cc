/** What a table says once Python has gone. */
export const STILL_SAVES =
  "Download, in the Menu, still works: press it now, and later Open that file to play on.";
