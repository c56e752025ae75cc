/** The box in which a move is tried, and its verdict beside that of the move that was played. */

import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { TrialScene, TriedMove } from "../../scenes";
import { Button } from "../../shared/controls/Button";
import { Icon } from "../../shared/controls/Icon";
import { onEnter } from "../../shared/shell/keys";
import { Why } from "../../shared/words/Source";
import { Fan } from "../Cards";
import { TwoMoves } from "../coaching/TwoMoves";
import { DeckPicker } from "../DeckPicker";
import { toggled } from "../Hand";
import { Headlined } from "../Headlined";
import { Questions } from "../Questions";
import { ShotInput } from "../ShotInput";
import type { Trying } from "./trying";
import "./what-if.css";

const LABEL = "The move to try";

interface Props {
  trying: Trying;
  trial: TrialScene;
  /** More buttons. */
  children: ComponentChildren;
}

export function WhatIf({ trying, trial, children }: Props): JSX.Element {
  const { text, setText, keep } = trying;
  const { played, prompt, calls = [] } = trial;
  const [picking, setPicking] = useState(false);
  const [why, setWhy] = useState(false);
  const row = useRef<HTMLDivElement>(null);
  const tried = text ? trial.tried : undefined;
  const comparison = tried?.comparison;
  const moves = tried && trial.moves;
  const donePicking = (): void => {
    row.current?.querySelector("button")?.focus();
    setPicking(false);
  };
  return (
    <div class="cw-what-if">
      {!played && (
        <p>
          <Headlined {...prompt} />
        </p>
      )}
      <div ref={row} class="cw-row">
        <ShotInput
          label={LABEL}
          text={text}
          message={(text && trial.message) || ""}
          onText={setText}
          onKeyDown={onEnter(keep)}
        >
          {!trial.turn?.choosable.length && (
            <Button icon="cards" expanded={picking} onClick={() => setPicking(!picking)}>
              Pick
            </Button>
          )}
          <Button primary once off={!text || !trial.mayKeep} onClick={keep}>
            {trial.keep}
          </Button>
          {calls.map((move) => (
            <Button
              key={move.value}
              pressed={text === move.value}
              onClick={() => setText(move.value)}
            >
              {move.label}
            </Button>
          ))}
          {children}
        </ShotInput>
      </div>
      {picking && (
        <DeckPicker
          label={LABEL}
          picked={trying.picked.join(" ")}
          onCard={(card) => trying.choose(toggled(trying.picked, card))}
          onClear={() => setText("")}
          onDone={donePicking}
        />
      )}
      <div class="cw-verdicts">
        {played && <Verdict move={played} />}
        <div aria-live="polite">{tried && <Verdict move={tried} />}</div>
      </div>
      {(comparison || moves) && <Why source={comparison?.source} open={why} setOpen={setWhy} />}
      {moves && why && <TwoMoves moves={moves} />}
      {comparison && why && <Questions {...comparison} />}
    </div>
  );
}

function Verdict({ move }: { move: TriedMove }): JSX.Element {
  return (
    <section>
      <b>{move.label}</b>
      <Fan cards={move.cards} marked={move.comparison?.marked[1]} />
      <p>
        <span class={move.legal ? "cw-right" : "cw-wrong"}>
          <Icon name={move.legal ? "check" : "close"} />
        </span>{" "}
        <Headlined {...move} />
      </p>
    </section>
  );
}
