/** What `scenes/rally_steps.py` makes. */

import type { Listed } from "../shared/MoveList";
import type { StepperTraits } from "../shared/stepping";
import type { ComparisonScene, Pair } from "../tennis/Comparison";
import type { Piles } from "../tennis/Court";

/** A seat, the words for when its hand shows, and the words for when it is hidden. */
export type Secret = [0 | 1, string, string];

export interface Frame extends Listed {
  headline: string;
  details: (string | Secret)[];
  caption?: string;
  /** The shot on the table, and whose it is. */
  shot?: string;
  by?: 0 | 1;
  fault?: boolean;
  /** For a return: the shot before against this one, and the right choice when predicting. */
  comparison?: ComparisonScene;
  right?: number;
  game?: Piles & { hands: Pair<string>; fresh: Pair<number> };
}

export type Hands = "both" | "first" | "second" | "none";

export interface RallyTraits extends StepperTraits {
  hands: Hands;
  _scene: {
    players: Pair<string>;
    pointsToWin: number;
    houseRules: string[];
    question: string;
    choices: string[];
  };
}

export function shows(hands: Hands, seat: number): boolean {
  return hands === "both" || hands === ["first", "second"][seat];
}
