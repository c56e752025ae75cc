/** Ask before explaining. On a projector the teacher types in the show of hands first. */

import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PredictionScene } from "../../scenes";
import { Button } from "../controls/Button";
import { Icon } from "../controls/Icon";
import type { AnyHost, BaseTraits, Host } from "../host/host";
import { useProjector } from "../shell/presenting";
import { note } from "../work/notes";
import { useCounted, useFirstBox, walkBoxes } from "./hands";
import "./prediction.css";

const MOST_HANDS = 999;

export interface Guess {
  key: string;
  /** The index of the choice made, "shown" if it was closed with none, undefined while open. */
  answer: BaseTraits["_answers"][string] | undefined;
  votes: readonly number[];
  give(choice?: number): void;
  vote(votes: number[]): void;
  /** Where a rule that was missed is noted. */
  host?: AnyHost;
}

/** The state of the question called `key`. It lives in traits, so it needs no kernel. */
export function guessAt<T extends BaseTraits>(host: Host<T>, key: string | number): Guess {
  const [answers, votes] = [host.get("_answers"), host.get("_votes")];
  return {
    host,
    key: `${key}`,
    answer: answers[key],
    votes: votes[key] ?? [],
    give: (choice) =>
      host.set({ _answers: { ...answers, [key]: choice ?? "shown" } } as Partial<T>),
    vote: (counts) => host.set({ _votes: { ...votes, [key]: counts } } as Partial<T>),
  };
}

/** Why the answer on show earns no mark, if it does not. */
export const UncountedContext = createContext("");

export function Judgement({ right, words }: { right: boolean; words?: string }): JSX.Element {
  const uncounted = useContext(UncountedContext);
  return (
    <>
      <b class={right ? "cw-right" : "cw-wrong"}>{words ?? (right ? "Right!" : "Not quite.")}</b>{" "}
      {uncounted && `${uncounted} `}
    </>
  );
}

/** How the sentence opens once the question is answered. */
export function Feedback({
  guess,
  right,
}: {
  guess: Guess;
  right: readonly number[] | undefined;
}): JSX.Element | null {
  if (typeof guess.answer !== "number" || !right) return null;
  return <Judgement right={right.includes(guess.answer)} />;
}

export interface Poll extends Partial<PredictionScene> {
  guess: Guess;
  choices: string[];
  /** For a room's devices: each player's cards, if the words do not name them. */
  piles?: [name: string, cards: string[]][];
}

/** Where a room votes in place of hands, this is told of the question on show. */
export const PollContext = createContext<((poll?: Poll) => void) | undefined>(undefined);

interface Props extends Poll {
  /** Draws a choice, if plain text will not do. */
  show?: (choice: string) => ComponentChildren;
  /** The words on the button that closes a show of hands. */
  closing?: string;
}

export function Prediction(props: Props): JSX.Element {
  const { guess, choices, right = [], show, closing = "Reveal" } = props;
  const [projector, room] = [useProjector(), useContext(PollContext)];
  const tell = projector ? room : undefined;
  useLayoutEffect(() => {
    tell?.(props);
    return tell;
  });
  const open = guess.answer === undefined;
  const [correcting, setCorrecting] = useState(false);
  const counting = projector && (open ? !room : correcting);
  const all = useRef<HTMLDivElement>(null);
  if (open && correcting) setCorrecting(false);
  useFirstBox(all, `${counting} ${choices}`);
  useCounted(guess.key, guess.votes, right);
  const votes = choices.map((_, index) => guess.votes[index] ?? 0);
  const total = votes.reduce((sum, count) => sum + count, 0);
  const count = (index: number, typed: string): void => {
    const hands = Math.min(MOST_HANDS, Math.max(0, Math.floor(Number(typed)) || 0));
    guess.vote(votes.map((old, at) => (at === index ? hands : old)));
  };
  const choose = (index: number): void => {
    if (guess.host && !right.includes(index)) note(guess.host, props.rule);
    guess.give(index);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only orders the controls inside it
    <div
      ref={all}
      class={open ? "cw-prediction" : "cw-prediction cw-closed"}
      data-asking
      onKeyDown={walkBoxes}
    >
      {choices.map((choice, index) => {
        const isRight = !open && right.includes(index);
        const isWrong = !isRight && right.length > 0 && index === guess.answer;
        const hands = votes[index] ?? 0;
        return (
          <div
            key={choice}
            class={`cw-choice${isRight ? " cw-right" : isWrong ? " cw-wrong" : ""}`}
          >
            <Button off={!open} onClick={() => choose(index)}>
              {(isRight || isWrong) && <Icon name={isRight ? "check" : "close"} />}
              {show ? show(choice) : choice}
              {isRight && <span class="cw-spoken"> (the right answer)</span>}
              {isWrong && <span class="cw-spoken"> (your answer)</span>}
            </Button>
            {counting && (
              <input
                type="number"
                class="cw-vote"
                min={0}
                max={MOST_HANDS}
                placeholder="votes"
                aria-label={`Votes for: ${choice}`}
                value={hands || ""}
                onFocus={(event) => event.currentTarget.select()}
                onInput={(event) => count(index, event.currentTarget.value)}
              />
            )}
            {!open && total > 0 && (
              <span class="cw-votes" style={{ "--share": `${(100 * hands) / total}%` }}>
                {hands} {hands === 1 ? "vote" : "votes"}
              </span>
            )}
          </div>
        );
      })}
      {open && (
        <Button primary={projector} onClick={() => guess.give()}>
          {projector ? closing : "Just show me"}
        </Button>
      )}
      {!open && projector && (
        <Button expanded={correcting} onClick={() => setCorrecting(!correcting)}>
          Correct the votes
        </Button>
      )}
    </div>
  );
}
