/** What a table says once Python has gone. */
export const STILL_SAVES =
  "Download still works: press it now, in the Menu, and later Open that file to play on.";
