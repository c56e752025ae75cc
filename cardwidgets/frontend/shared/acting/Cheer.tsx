/** The opponent's face, and the moment when somebody scores. */

import type { JSX } from "preact";
import type { CatScene } from "../../scenes";
import "./cheer.css";

export function Cat({ cat, mood = "calm" }: { cat: CatScene; mood?: string }): JSX.Element {
  return (
    <svg key={mood} class="cw-cat" data-mood={mood} viewBox="-18 -27 36 40" aria-hidden="true">
      {[...cat.head, ...(cat.moods[mood] ?? [])].map(([d, fill], index) => (
        <path key={index} {...{ d, fill }} />
      ))}
    </svg>
  );
}

/** The confetti flies once. The words stay. */
export function Cheer({ words }: { words: string }): JSX.Element {
  return (
    <b class="cw-cheer">
      {words}
      {Array.from({ length: 14 }, (_, index) => (
        <i key={index} style={`--piece:${index}`} />
      ))}
    </b>
  );
}
