import type { ComponentChildren, JSX } from "preact";
import "./cards.css";

/** Where a card is on its way from and to: see `travel.ts`. */
export interface Journey {
  id: string;
  from?: string;
  to?: string;
}

interface Props {
  /** Its spoken name. */
  name: string;
  /** It decided something. */
  marked?: boolean;
  journey?: Journey;
  /** SVG on a 60 × 84 grid. With none, the card is face down. */
  children?: ComponentChildren;
}

/** A card of either game. The CSS variable `--card` is its width. */
export function CardFrame({ name, marked, journey, children }: Props): JSX.Element {
  return (
    <span
      class={`cw-card${children ? "" : " cw-back"}${marked ? " cw-marked" : ""}`}
      role="img"
      translate={false}
      dir="ltr"
      aria-label={marked ? `${name}, a deciding card` : name}
      data-travel={journey?.id}
      data-from={journey?.from}
      data-to={journey?.to}
    >
      {children && (
        <svg viewBox="0 0 60 84" aria-hidden="true">
          {children}
        </svg>
      )}
    </span>
  );
}
