/** The moves so far, folded by round. What is still to come is not in the page at all. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./Button";
import { Icon } from "./Icon";
import "./moves.css";

/** What a stepper's frame says of itself in the list. Frame 0 is not listed. */
export interface Listed {
  /** The heading that it stands under, such as "Round 2". */
  round: string;
  /** Who, what, and a word on why. */
  line: [string, string, string];
  /** How the round ended, on the frame that ends it. */
  outcome?: string;
}

interface Props {
  frames: readonly Listed[];
  step: number;
  /** The present step's question is open, so its word on why and its outcome are held back. */
  asking: boolean;
  go(step: number): void;
  show?: (what: string) => ComponentChildren;
}

export function MoveList({ frames, step, asking, go, show }: Props): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const [flipped, setFlipped] = useState<string>();
  const current = frames[step]?.round;
  const nextRound = frames.findIndex((frame, at) => at > step && frame.round !== current);
  const rounds = new Map<string, [number, Listed][]>();
  frames.slice(1, step + 1).forEach((frame, index) => {
    rounds.set(frame.round, rounds.get(frame.round) ?? []);
    rounds.get(frame.round)?.push([index + 1, frame]);
  });

  useLayoutEffect(() => {
    setFlipped(undefined);
    // Not scrollIntoView, which would move the notebook too.
    list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [step]);

  return (
    <div class="cw-moves">
      <div ref={list} class="cw-rounds">
        {step === 0 && <p>Moves appear here as you step.</p>}
        {[...rounds].map(([round, moves]) => {
          const open = (round === current) !== (round === flipped);
          const told = moves.filter(([at]) => at < step || !asking);
          return (
            <div key={round}>
              <button
                type="button"
                class="cw-round"
                aria-expanded={open}
                onClick={() => setFlipped(round === flipped ? undefined : round)}
              >
                <Icon name={open ? "down" : "next"} />
                <b>{round}</b>
                <small>{told.find(([, frame]) => frame.outcome)?.[1].outcome}</small>
              </button>
              {open &&
                moves.map(([at, { line }]) => (
                  <button
                    type="button"
                    key={at}
                    aria-current={at === step ? "step" : undefined}
                    onClick={() => go(at)}
                  >
                    <span class="cw-who">{line[0]}</span>
                    <b>{show ? show(line[1]) : line[1]}</b>
                    <small>{at === step && asking ? "?" : line[2]}</small>
                  </button>
                ))}
            </div>
          );
        })}
      </div>
      {frames[1]?.round !== frames.at(-1)?.round && (
        <Button icon="last" off={nextRound < 0} onClick={() => go(nextRound)}>
          Skip a round
        </Button>
      )}
    </div>
  );
}
