/** A 4 Card! card from its name: "square 4", "wild" or "blank as x 2". See `fourcard/faces.py`. */

import type { JSX } from "preact";
import artwork from "../../pictures/artwork/fourcard.json";
import { CardFrame, type Journey } from "../shared/cards/CardFrame";
import { Marks } from "../shared/cards/Marks";
import { pure } from "../shared/pure";
import "./card.css";

type Look = keyof typeof artwork.layouts;
type Words = [what: string, paint: string, x: number, y: number, size: number, room: number];

const LETTER_WIDTH = 0.7;
const PAINTS: Record<string, string> = artwork.paints;

/** The shapes that have a drawing. Any other is shown as its first letters in an oval. */
export const DRAWN_SHAPES = Object.keys(PAINTS).slice(0, Object.keys(PAINTS).indexOf("own"));

function drawingOf(shape: string): string {
  return DRAWN_SHAPES.includes(shape) ? shape : "own";
}

function face(name: string): [Look, string, Record<string, string>] {
  if (!name) return ["back", "own", {}];
  const parts = name.split(" ");
  if (parts.length === 1) return [name as Look, "own", { label: name }];
  const [shape = "", number = ""] = parts.slice(-2);
  const [drawing, plain] = [drawingOf(shape), parts.length === 2];
  const initials = drawing === "own" ? shape.slice(0, 3) : "";
  const label = plain ? shape : `${parts[0]}: ${shape}`;
  return [plain ? "plain" : "declared", drawing, { number, initials, label }];
}

interface Props {
  /** Empty for a card that is face down. */
  name: string;
  marked?: boolean;
  journey?: Journey;
}

export const FourCard = pure(({ name, marked, journey }: Props) => {
  const [look, shape, words] = face(name);
  return (
    <CardFrame name={name || "face-down card"} marked={marked} journey={journey}>
      <Marks artwork={artwork} layout={artwork.layouts[look]} names={{ shape }} />
      {(artwork.words[look] as Words[]).map(([what, paint, x, y, size, room]) => {
        const text = words[what];
        if (!text) return null;
        return (
          <text
            key={what}
            x={x}
            y={y}
            fill={PAINTS[paint === "shape" ? shape : paint]}
            font-size={Math.min(size, room / LETTER_WIDTH / text.length)}
            font-weight={700}
            text-anchor="middle"
          >
            {text}
          </text>
        );
      })}
    </CardFrame>
  );
});

export const drawFourCard = (name: string, marked: boolean): JSX.Element => (
  <FourCard name={name} marked={marked} />
);

/** The outline of a shape, about 22 units across and centred on 0. */
export function shapePath(shape: string): string | undefined {
  return (artwork.paths as Record<string, string>)[drawingOf(shape)];
}

export function ShapeIcon({ shape }: { shape: string }): JSX.Element {
  return (
    <svg class="cw-shape" viewBox="-13 -13 26 26" aria-hidden="true">
      <path d={shapePath(shape)} />
    </svg>
  );
}
