/** The steps of a rally or a game, in which any move can be tried another way. */

import type { JSX } from "preact";
import type { RallyFrame } from "../../scenes";
import { Button } from "../../shared/controls/Button";
import { useCopying } from "../../shared/stepping/copying";
import { type Stepping, useStepping } from "../../shared/stepping/stepping";
import { Suited } from "../Cards";
import type { CourtProps } from "../Court";
import { CourtWidget } from "./CourtWidget";
import { Steps } from "./Steps";
import { seatsShown, seenWith } from "./scene";
import { type StepperHost, type Trying, useTrying } from "./trying";
import { Verdicts, WhatIf } from "./WhatIf";

type Props = { host: StepperHost; stepping: Stepping<RallyFrame>; trying: Trying };

export function RallyStepper({ host }: { host: StepperHost }): JSX.Element {
  const stepping = useStepping(host);
  const trying = useTrying(host, stepping);
  const copy = useCopying(host.get("_walkthrough"));
  const { own, open } = host.get("_lines");
  const pressed = trying.mode === "instead" || (trying.mode === "onward" && !own);
  const whatIf = {
    pressed,
    // An open question comes first, since a verdict would answer it.
    off: stepping.asking || (stepping.last === 0 && (own || !open)),
    onClick: () => trying.setMode(pressed ? undefined : "instead"),
  };
  return (
    <CourtWidget host={host} stepping={stepping} handlers={{ whatIf, copy }}>
      <Steps
        {...{ host, stepping }}
        beside={!host.offline && <Lines host={host} />}
        {...whileTrying({ host, stepping, trying })}
      />
    </CourtWidget>
  );
}

/** To try another move, the court goes back to before the one that was played. */
function whileTrying({ host, stepping, trying }: Props): Partial<CourtProps> {
  const { trial, mode, picked: chosen, choose } = trying;
  const before = trial && stepping.frames[trial.step - 1];
  if (!trial || !before) return {};
  const [hands, { turn, prompt }] = [host.get("hands"), trial];
  // A hand may be hidden before Python has heard of it.
  const able = turn && (!before.court.hands || seatsShown(hands).some((at) => at === turn.seat));
  const { open, own } = host.get("_lines");
  const mayGoOn = mode === "instead" && open && !own && stepping.step === stepping.last;

  const moves = able && (
    <WhatIf trying={trying} trial={trial}>
      {mayGoOn && <Button onClick={() => trying.setMode("onward")}>Try the move after it</Button>}
    </WhatIf>
  );
  const tried = trying.text ? trial.tried : undefined;
  const label = "The hand to choose from";
  const shown = {
    moves,
    children: <Verdicts trial={trial} tried={tried} prompts={mode === "onward"} />,
    choosing: able ? { seat: turn.seat, label, turn, chosen, choose } : undefined,
    refused: tried && !tried.legal ? tried.comparison?.acting : undefined,
    ...(tried && { explains: tried.comparison }),
  };
  if (mode === "onward") return shown;
  const { told, ...court } = seenWith(before, hands);
  const scene = { ...court, told: told && { ...told, ...prompt, caption: "" } };
  return { explains: null, ...shown, scene, asks: false };
}

/** It appears with the learner's first move. */
function Lines({ host }: { host: StepperHost }): JSX.Element | null {
  const { choices, shown, canUndo } = host.get("_lines");
  if (!canUndo) return null;
  return (
    <div class="cw-row cw-side-lines">
      {choices.length > 1 &&
        choices.map(({ place, label }) => (
          <Button
            key={place}
            pressed={place === shown}
            onClick={() => host.request("line", { place })}
          >
            <Suited text={label} />
          </Button>
        ))}
      <Button icon="undo" once onClick={() => host.request("take_back")}>
        Take back
      </Button>
      {shown > 0 && (
        <Button icon="close" once onClick={() => host.request("remove_line")}>
          Remove this line
        </Button>
      )}
    </div>
  );
}
