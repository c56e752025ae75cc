/** A tennis script: the court, the learner's moves, and the side lines. */

import type { JSX } from "preact";
import type { ScriptScene, ScriptStep } from "../scenes";
import { Button } from "../shared/controls/Button";
import { Icon } from "../shared/controls/Icon";
import { onEnter } from "../shared/shell/keys";
import { Suited } from "../tennis/Cards";
import { Court, Moves } from "../tennis/Court";
import { Headlined } from "../tennis/Headlined";
import { ShotInput } from "../tennis/ShotInput";
import type { Pager } from "./pager";
import { type Trying, useTrying } from "./trying";
import "../shared/words/pill.css";

const NEEDS_PYTHON = "Making this move yourself needs Python, which this page does not have.";

interface Props {
  pager: Pager;
  step: ScriptStep;
  trying: Trying;
  /** Whether the learner can make a move now. */
  open: boolean;
}

export function Script({ pager, scene }: { pager: Pager; scene: ScriptScene }): JSX.Element {
  const { setting, steps } = scene;
  const step = steps[pager.place.step] as ScriptStep;
  const { asked, court } = step;
  const trying = useTrying(pager, asked);
  const { chosen, choose } = trying;
  const open = !!asked && (asked.complete || !pager.host.offline);
  const props = { pager, step, trying, open };
  const turn = open ? asked : undefined;
  const seat = asked?.seat ?? setting.near;
  const hasActions = steps.some((each) => each.asked || each.whatIfs);
  // While a move is asked for, only a shot that no caption has explained offers its reasons.
  const isTold = asked ? court.told?.headline : court.told?.details;
  return (
    <Court
      class={open && !chosen.length ? "cw-to-choose" : ""}
      setting={setting}
      scene={court}
      choosing={{ seat, label: "Your hand", turn, chosen, choose, takesFocus: open }}
      explains={isTold ? undefined : null}
      says={<Said {...props} />}
      refused={chosen.length ? undefined : trying.said?.acting}
      moves={hasActions && <Actions {...props} />}
    />
  );
}

/** The row keeps its room at every step, so that the cards stay put. */
function Actions({ pager, step, trying, open }: Props): JSX.Element {
  const { asked, court, whatIfs, leaves, aside } = step;
  if (open) {
    const primary = trying.chosen.length > 0 || !!trying.typed.trim();
    return (
      <Moves
        main={{ primary, onClick: () => trying.play() }}
        turn={asked}
        calls={asked?.calls ?? []}
        onCall={trying.play}
        hint={{ taken: trying.hints, onClick: trying.hint }}
      >
        {!court.hands && (
          <ShotInput
            label="Your shot"
            text={trying.typed}
            message=""
            onText={trying.type}
            onKeyDown={onEnter(() => trying.play())}
            takesFocus
          />
        )}
      </Moves>
    );
  }
  return (
    <div class="cw-actions">
      {whatIfs?.map(({ label, step: to }) => (
        <Button key={to} icon="question" once onClick={() => pager.go(to)}>
          <Suited text={label} />
        </Button>
      ))}
      {aside && (
        <Button icon="undo" once onClick={() => pager.go(leaves ?? 0)}>
          Go back
        </Button>
      )}
    </div>
  );
}

function Said({ pager, step, trying, open }: Props): JSX.Element {
  const { asked, court, aside } = step;
  const { said, hints, nudged } = trying;
  const refused = said && said.to === undefined;
  const nudge = court.hands ? "First choose from your cards." : "First type your cards in the box.";
  return (
    <>
      {aside && <span class="cw-pill">What if…</span>}{" "}
      {said && (
        <span class="cw-walk-verdict">
          <b class={said.right ? "cw-right" : "cw-wrong"}>
            <Icon name={said.right ? "check" : "close"} /> {said.headline}
          </b>{" "}
          <Suited text={said.details} />{" "}
        </span>
      )}
      {!refused && court.told && <Headlined {...court.told} />}
      {said && !refused && ` ${pager.uncounted(said.mark)}`}
      {asked && (
        <span class="cw-prompt">
          {" "}
          <Suited text={asked.prompt} /> {nudged && nudge}
        </span>
      )}
      {asked && !open && <span class="cw-walk-hint"> {NEEDS_PYTHON}</span>}
      {asked && hints > 0 && (
        <span class="cw-walk-hint">
          {" "}
          <Icon name="hint" /> <Suited text={hints > 1 ? asked.solution : asked.hint} />
        </span>
      )}
    </>
  );
}
