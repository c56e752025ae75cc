import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../shared/controls/Button";
import { SUITS, spokenName } from "./Cards";
import "./pad.css";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

interface Props {
  label: string;
  cards: readonly string[];
  /** Whether a rule looks at suits. */
  suits: boolean | undefined;
  onCards(cards: string[]): void;
}

/** Each key adds a card to a shot. */
export function RankPad({ label, cards, suits, onCards }: Props): JSX.Element {
  const [chosen, setChosen] = useState("♣");
  const suit = suits ? chosen : "";
  return (
    // biome-ignore lint/a11y/useSemanticElements: these are buttons, not a form's fields
    <div class="cw-pad" role="group" aria-label={label}>
      {RANKS.map((rank) => (
        <Button
          key={rank}
          label={`Add ${spokenName(rank + suit)}`}
          onClick={() => onCards([...cards, rank + suit])}
        >
          {rank}
        </Button>
      ))}
      <Button class="cw-erase" off={!cards.length} onClick={() => onCards(cards.slice(0, -1))}>
        Delete
      </Button>
      {Object.entries(suits ? SUITS : {}).map(([sign, name]) => (
        <Button key={sign} label={name} pressed={sign === suit} onClick={() => setChosen(sign)}>
          {`${sign}\ufe0e`}
        </Button>
      ))}
    </div>
  );
}
