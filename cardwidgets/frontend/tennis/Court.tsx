/** The one court. A stepper, a table and a walkthrough's script are settings of it. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Beat, ComparisonScene, PredictionScene, Statement, TurnScene } from "../scenes";
import { Acting } from "../shared/acting/Acting";
import { Button, type ButtonProps } from "../shared/controls/Button";
import { Stage } from "../shared/shell/Stage";
import { Feedback, type Guess, Prediction } from "../shared/words/Prediction";
import { Sentence } from "../shared/words/Sentence";
import { Why } from "../shared/words/Source";
import { drawCard } from "./Cards";
import { Felt, type FeltProps } from "./Felt";
import { Caption, Headlined, HouseRules } from "./Headlined";

export interface CourtProps extends FeltProps {
  class?: string;
  /** What is pressed to move, right under the felt. */
  moves?: ComponentChildren;
  /** A question to put before anything is told. */
  asks?: { guess: Guess; prediction: PredictionScene } | false;
  /** In place of what the scene has `told`. */
  says?: ComponentChildren;
  /** What "Why?" opens, if not the scene's own comparison. */
  explains?: ComparisonScene | null;
  /** A shot that was no return. It is acted out at once, and gives way to the next choice. */
  refused?: readonly Beat[];
  beside?: ComponentChildren;
  /** What stands under the sentence. */
  children?: ComponentChildren;
}

export function Court(props: CourtProps): JSX.Element {
  const { setting, scene, choosing, asks, explains, refused } = props;
  const asking = asks && asks.guess.answer === undefined;
  // A question about chosen cards leaves the shots on the court as they were judged.
  const told = asking && explains === undefined ? undefined : scene.told;
  const explained = asking ? null : explains === undefined ? told?.comparison : explains;
  const isFault = !!refused || (!!explained && explained === told?.comparison && !!told.fault);
  const [isWanted, setWanted] = useState(false);
  const [dismissed, setDismissed] = useState(false);
  if (dismissed && !isFault) setDismissed(false);
  const why = isFault ? !dismissed : isWanted;
  const setWhy = (open: boolean): void => (isFault ? setDismissed(!open) : setWanted(open));
  const beats = why && (refused ?? explained?.acting);
  // The second shot is the latest to land or, if it has not landed, that of the player to move.
  const mover = refused || explains ? (choosing?.seat ?? 1 - scene.by) : scene.by;
  const acting = beats && (
    <Acting
      key={`${scene.step} ${!refused}`}
      beats={beats}
      card={drawCard}
      flipped={mover !== setting.near}
    />
  );
  return (
    <Stage
      class={props.class}
      beside={props.beside}
      table={
        <>
          <Felt {...{ setting, choosing, acting }} sides={props.sides} scene={{ ...scene, told }} />
          {asks && <Prediction guess={asks.guess} {...asks.prediction} />}
          {props.moves}
        </>
      }
    >
      <Sentence
        aside={
          (explained || refused) && <Why source={explained?.source} open={why} setOpen={setWhy} />
        }
      >
        {asking ? (
          <Headlined {...posed(asks.prediction)} />
        ) : (
          <>
            {asks && <Feedback guess={asks.guess} right={asks.prediction.right} />}
            {props.says ?? (told && <Headlined {...told} />)}
          </>
        )}
      </Sentence>
      <Caption text={told?.caption} />
      {props.children}
      <Caption text={why && explained?.otherReading} />
      <HouseRules rules={setting.houseRules} />
    </Stage>
  );
}

function posed({ setting, question }: PredictionScene): Statement {
  return setting ? { headline: setting, details: question } : { headline: question, details: "" };
}

const CALLS: Record<string, string> = { let: "Call a let", concede: "Concede" };

interface MovesProps {
  /** The thing to do now, which is the turn's own action unless it has words. */
  main: Omit<ButtonProps, "children"> & { words?: string };
  turn: TurnScene | undefined;
  /** Those that keep their place, whether or not the turn allows them. */
  calls: string[];
  /** The call that stands out in place of the main button. */
  advised?: string | false | null;
  onCall(call: string): void;
  hint?: { taken: number; onClick(): void } | false;
  children?: ComponentChildren;
}

/** The moves, right under the hand. */
export function Moves(props: MovesProps): JSX.Element {
  const { main, turn, calls, advised, onCall, hint } = props;
  return (
    <div class="cw-actions">
      {props.children}
      <Button once class="cw-main" primary={!calls.includes(advised || "")} {...main}>
        {main.words ?? (turn?.action === "discard" ? "Discard" : "Play")}
      </Button>
      {calls.map((call) => (
        <Button
          key={call}
          once
          primary={call === advised}
          off={!turn?.calls.some((allowed) => allowed === call)}
          onClick={() => onCall(call)}
        >
          {CALLS[call]}
        </Button>
      ))}
      {hint && (
        <Button once class="cw-hint" icon="hint" off={!turn} onClick={hint.onClick}>
          {hint.taken ? "Show me" : "Hint"}
        </Button>
      )}
    </div>
  );
}
