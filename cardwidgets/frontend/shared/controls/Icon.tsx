import { pure } from "../pure";

/** Strokes on a 16 × 16 grid. Fonts lack such glyphs, or turn them into emoji. */
const STROKES = {
  first: "M4 3v10M12 3L7 8l5 5",
  previous: "M10 3L5 8l5 5",
  next: "M6 3l5 5-5 5",
  last: "M12 3v10M4 3l5 5-5 5",
  down: "M3 6l5 5 5-5",
  play: "M5 3v10l8-5z",
  pause: "M5 3v10M11 3v10",
  swap: "M2 5h11l-3-3M14 11H3l3 3",
  present: "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4",
  close: "M3 3l10 10M13 3L3 13",
  check: "M2.5 8.5l4 4 7-9",
  undo: "M6 2L2 6l4 4M2 6h8a4 4 0 0 1 0 8H7",
  menu: "M2 3.5h12M2 8h12M2 12.5h12",
  add: "M8 2v12M2 8h12",
  download: "M8 2v8M4 7l4 4 4-4M2 14h12",
  open: "M2 13V3h4l2 2h6v8z",
  chart: "M2 2v12h12M5 10l3-4 2 2 4-5",
  rules: "M8 4Q5 2 1.5 3v10Q5 12 8 14q3-2 6.5-1V3Q11 2 8 4v10",
  cards: "M6 2h7v10H6zM3 5v9h7",
  question: "M5 5.5a3 3 0 1 1 4.5 2.6Q8 9 8 10.5M8 14v.1",
  hint: "M6 14h4M6 11.5c0-2-2.5-2.5-2.5-5.5a4.5 4.2 0 0 1 9 0c0 3-2.5 3.5-2.5 5.5z",
};

export type IconName = keyof typeof STROKES;

export const Icon = pure(({ name }: { name: IconName }) => (
  <svg class="cw-icon" viewBox="0 0 16 16" aria-hidden="true">
    <path d={STROKES[name]} />
  </svg>
));
