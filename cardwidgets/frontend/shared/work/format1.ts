/** Work as the first release kept it: one text an item, and a cell's key marked for its kind. */

import type { Kept } from "./store";

export const FORMAT_1 = "cardwidgets.work.1.";

interface Item {
  id: string;
  cell: string[];
  text: string;
  whose: string;
  time: number;
}

const PART = / ?(lines|draft)$/;

export function fromFormat1({ id, cell, text, whose, time }: Item): Omit<Kept, "key"> {
  const part = PART.exec(id)?.[1];
  // A walkthrough's has a line for its place, and then its results.
  const [, place, results = ""] = (!part && /^(\{.*\})\n([\s\S]*)/.exec(text)) || [];
  return {
    id,
    cell: cell.map((key) => (part ? key.replace(PART, "") : key)),
    files: place ? { place, main: results } : { [part ?? "main"]: text },
    traits: {},
    summary: whose,
    time,
  };
}
