/** The box in which a move is tried, and its verdict beside that of the move that was played. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { TrialScene, TriedMove } from "../../scenes";
import { Button } from "../../shared/controls/Button";
import { Icon } from "../../shared/controls/Icon";
import { onEnter } from "../../shared/shell/keys";
import { TwoMoves } from "../coaching/TwoMoves";
import { Headlined } from "../Headlined";
import { RankPad } from "../RankPad";
import { ShotInput } from "../ShotInput";
import type { Trying } from "./trying";

const LABEL = "The move to try";

interface Props {
  trying: Trying;
  trial: TrialScene;
  /** More buttons. */
  children: ComponentChildren;
}

export function WhatIf({ trying, trial, children }: Props): JSX.Element {
  const { text, setText, keep } = trying;
  const [picking, setPicking] = useState(false);
  return (
    <div class="cw-what-if">
      <div class="cw-actions">
        <ShotInput
          label={LABEL}
          text={text}
          message={(text && trial.message) || ""}
          onText={setText}
          onKeyDown={onEnter(keep)}
        >
          {!trial.turn?.choosable.length && (
            <Button expanded={picking} onClick={() => setPicking(!picking)}>
              Pick
            </Button>
          )}
          <Button primary once off={!text || !trial.mayKeep} onClick={keep}>
            {trial.keep}
          </Button>
          {trial.calls?.map(({ value, label }) => (
            <Button key={value} pressed={text === value} onClick={() => setText(value)}>
              {label}
            </Button>
          ))}
          {children}
        </ShotInput>
      </div>
      {picking && (
        <RankPad
          label={LABEL}
          cards={trying.picked}
          suits={trial.suits}
          onCards={(cards) => setText(cards.join(" "))}
        />
      )}
    </div>
  );
}

interface VerdictsProps {
  trial: TrialScene;
  tried: TriedMove | undefined;
  /** Whether the sentence has yet to say what to do. */
  prompts: boolean;
}

export function Verdicts({ trial, tried, prompts }: VerdictsProps): JSX.Element {
  const { played, prompt, moves } = trial;
  return (
    <div class="cw-verdicts">
      {prompts && !tried && (
        <p class="cw-caption">
          <Headlined {...prompt} />
        </p>
      )}
      <div aria-live="polite">{tried && <Verdict move={tried} />}</div>
      {played && <Verdict move={played} />}
      {tried && moves && <TwoMoves moves={moves} />}
    </div>
  );
}

function Verdict({ move }: { move: TriedMove }): JSX.Element {
  return (
    <section class="cw-caption">
      <b class={move.legal ? "cw-right" : "cw-wrong"}>
        <Icon name={move.legal ? "check" : "close"} /> {move.label}
      </b>{" "}
      <Headlined {...move} />
    </section>
  );
}
