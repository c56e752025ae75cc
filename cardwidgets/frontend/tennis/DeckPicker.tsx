import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../shared/controls/Button";
import { cardsIn, SUITS, Suited, spokenName } from "./Cards";
import "./picker.css";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const DECK = Object.keys(SUITS).flatMap((suit) => RANKS.map((rank) => rank + suit));
const ALONG = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -RANKS.length, ArrowDown: RANKS.length };
const DOWN = { ArrowUp: -1, ArrowDown: 1, ArrowLeft: -RANKS.length, ArrowRight: RANKS.length };

interface Props {
  label: string;
  picked: string;
  onCard(card: string): void;
  onClear(): void;
  onDone(): void;
}

/** The whole deck is one stop for Tab, and the arrow keys move within it. */
export function DeckPicker({ label, picked, onCard, onClear, onDone }: Props): JSX.Element {
  const deck = useRef<HTMLDivElement>(null);
  const [active, setActive] = useState(0);
  const focus = (index: number): void => deck.current?.querySelectorAll("button")[index]?.focus();
  useLayoutEffect(() => focus(active), [label]);

  const onKeyDown = (event: KeyboardEvent): void => {
    // Where the widget is narrow, each suit is a column.
    const upright = getComputedStyle(event.currentTarget as Element).gridAutoFlow === "column";
    const moves: Record<string, number> = upright ? DOWN : ALONG;
    const move = moves[event.key];
    if (move) focus((active + move + DECK.length) % DECK.length);
    else if (event.key === "Escape") onDone();
    else return;
    event.preventDefault();
  };
  return (
    <div class="cw-picker">
      <div class="cw-row">
        <span>
          <b>{label}.</b> Choose a card to put it in or take it out.
        </span>
        <Button onClick={onClear}>Clear</Button>
        <Button primary onClick={onDone}>
          Done
        </Button>
      </div>
      <div ref={deck} class="cw-deck" role="toolbar" aria-label="The deck" onKeyDown={onKeyDown}>
        {DECK.map((card, index) => (
          <button
            type="button"
            key={card}
            aria-label={spokenName(card)}
            aria-pressed={cardsIn(picked).includes(card)}
            tabIndex={index === active ? 0 : -1}
            onFocus={() => setActive(index)}
            onClick={() => onCard(card)}
          >
            <Suited text={card} />
          </button>
        ))}
      </div>
    </div>
  );
}
