/** Plays a verdict's beats on its cards. Python has placed everything: see `pictures/acting.py`. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Beat } from "../../scenes";
import { STILLNESS } from "../cards/travel";
import { Button } from "../controls/Button";
import "./acting.css";

const [OPENING_MS, QUESTIONS_MS, SLOWEST_MS, STEP_MS] = [500, 2700, 1900, 400];

export type DrawCard = (name: string, marked: boolean) => JSX.Element;

interface Props {
  beats: readonly Beat[];
  card: DrawCard;
  /** The first side is at the bottom. */
  flipped?: boolean;
  /** A word beside each side. */
  labels?: readonly string[];
  /** For a pointer, as a shortcut. It is told a card's side and its place there. */
  onCard?: (side: number, place: number) => void;
}

/** It plays when it is given a new key. With other `beats` it goes straight to their end. */
export function Acting({ beats, card, flipped, labels, onCard }: Props): JSX.Element {
  const last = beats.length - 1;
  const subject = `${beats[0]?.sprites} ${last}`;
  const end = { subject, at: last, playing: false };
  const [state, setState] = useState(STILLNESS.matches ? end : { subject, at: 0, playing: true });
  if (state.subject !== subject) setState(end);
  const { at, playing } = state.subject === subject ? state : end;
  const pace = playing ? Math.min(SLOWEST_MS, QUESTIONS_MS / last) : STEP_MS;
  const go = (to: number, plays = false): void =>
    setState({ subject, at: Math.min(last, to), playing: plays && to <= last });
  useEffect(() => {
    const timer = playing ? setTimeout(() => go(at + 1, true), at ? pace : OPENING_MS) : 0;
    return () => clearTimeout(timer);
  }, [at, playing]);

  const { question, answer, sprites } = beats[at] as Beat;
  const place = (x: number, y: number): string => `--x:${x};--y:${flipped ? 200 - y : y}`;
  return (
    <div class="cw-acting" style={`--pace:${pace}ms`}>
      <p>
        <b>{question}</b> {answer}
      </p>
      <div class="cw-acted">
        {labels?.map((label, side) => (
          <span key={side} data-look="label" style={place(32, 50 + 100 * side)}>
            {label}
          </span>
        ))}
        {sprites.map(([name, x, y, look, text]) => {
          const isCard = look.startsWith("card");
          const [side = 0, index = 0] = name.split(".").map(Number);
          const onClick = isCard && onCard ? () => onCard(side, index) : undefined;
          return (
            <span key={name} data-look={look} style={place(x, y)} {...{ onClick }}>
              {isCard ? card(text, look.includes("star")) : text}
            </span>
          );
        })}
      </div>
      <div class="cw-beats">
        {beats.slice(1).map((beat, index) => (
          <Button
            key={index}
            label={`${index + 1}. ${beat.question} ${beat.answer}`}
            pressed={at === index + 1}
            onClick={() => go(index + 1)}
          >
            {index + 1}
          </Button>
        ))}
        {last > 0 && (
          <Button onClick={() => (playing ? go(last) : go(0, true))}>
            {playing ? "Skip" : "Replay"}
          </Button>
        )}
      </div>
    </div>
  );
}
