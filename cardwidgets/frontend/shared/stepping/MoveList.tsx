/** The moves so far, folded by round. What is still to come is not in the page at all. */

import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Step } from "../../scenes";
import { Button } from "../controls/Button";
import { Icon } from "../controls/Icon";
import { pure } from "../pure";
import { useEndInView } from "../sizes";
import { isGame } from "./stepping";
import "./moves.css";

interface Props {
  frames: readonly Step[];
  step: number;
  /** The present step's question is open, so its word on why and its outcome are held back. */
  asking: boolean;
  go(step: number): void;
  show?: (what: string) => ComponentChildren;
}

interface Round {
  number: number;
  name: string;
  /** The steps of its first and its last move. */
  first: number;
  last: number;
  /** The step that tells how it ended. */
  ending?: number;
}

function roundsOf(frames: readonly Step[]): Round[] {
  const rounds = new Map<number, Round>();
  frames.forEach(({ roundNumber: number, round: name, outcome }, at) => {
    if (at === 0) return;
    const { first = at, ending = outcome ? at : undefined } = rounds.get(number) ?? {};
    rounds.set(number, { number, name, first, last: at, ending });
  });
  return [...rounds.values()];
}

export function MoveList({ frames, step, asking, go, show }: Props): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const rounds = useMemo(() => roundsOf(frames), [frames]);
  // One round may be folded or unfolded by hand, until the next step.
  const [flip, setFlip] = useState<{ round: Round; step: number }>();
  const flipped = flip?.step === step ? flip.round : undefined;
  const current = frames[step]?.roundNumber;
  const next = rounds.find(({ number, first }) => first > step && number !== current);
  const end = frames.length - 1;
  useEndInView(list, step);

  const move = ({ line: { who, what, why } }: Step, at: number): JSX.Element => (
    <button
      type="button"
      key={at}
      aria-current={at === step ? "step" : undefined}
      onClick={() => go(at)}
    >
      <span class="cw-who">{who}</span>
      <b>{show ? show(what) : what}</b>
      <small>{at === step && asking ? "?" : why}</small>
    </button>
  );
  const fold = (round: Round): JSX.Element => {
    const { number, name, first, last, ending = Number.POSITIVE_INFINITY } = round;
    const open = (number === current) !== (round === flipped);
    const ended = ending < step || (ending === step && !asking);
    const moves = open ? frames.slice(first, Math.min(last, step) + 1) : [];
    return (
      <div key={number}>
        <button
          type="button"
          class="cw-round"
          aria-expanded={open}
          onClick={() => setFlip(round === flipped ? undefined : { round, step })}
        >
          <Heading name={name} open={open} outcome={ended ? frames[ending]?.outcome : undefined} />
        </button>
        {moves.map((frame, index) => move(frame, first + index))}
      </div>
    );
  };
  return (
    <div class="cw-moves">
      <div ref={list} class="cw-rounds">
        {step === 0 && <p>Moves appear here as you step.</p>}
        {rounds.filter(({ first }) => first <= step).map(fold)}
      </div>
      {isGame(frames) && (
        // In the last round it goes to the end. Greyed out, it would give the winner away.
        <Button icon="last" off={step === end && !asking} onClick={() => go(next?.first ?? end)}>
          Next round
        </Button>
      )}
    </div>
  );
}

const Heading = pure((props: { name: string; open: boolean; outcome?: string }) => (
  <>
    <Icon name={props.open ? "down" : "next"} />
    <b>{props.name}</b>
    <small>{props.outcome}</small>
  </>
));
