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
  const { asked, court, whatIfs } = step;
  const trying = useTrying(pager, asked);
  const { chosen, choose } = trying;
  const open = !!asked && (asked.complete || !pager.host.offline);
  const props = { pager, step, trying, open };
  const turn = open ? asked : undefined;
  const seat = asked?.seat ?? setting.near;
  // The box's room is kept at every step, so that the buttons stay put.
  const types = !court.hands && !pager.host.offline && steps.some((each) => each.asked);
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
      moves={
        <>
          {types && (
            <div class="cw-walk-typing">
              {open && (
                <ShotInput
                  label="Your shot"
                  text={trying.typed}
                  message=""
                  onText={trying.type}
                  onKeyDown={onEnter(() => trying.play())}
                />
              )}
            </div>
          )}
          <Actions {...props} />
        </>
      }
    >
      <div class="cw-row">
        {whatIfs?.map(({ label, step: to }) => (
          <Button key={to} icon="question" once onClick={() => pager.go(to)}>
            <Suited text={label} />
          </Button>
        ))}
      </div>
    </Court>
  );
}

/** The button in the middle is always the thing to do. It never moves, and keeps the focus. */
function Actions({ pager, step: { asked, leaves }, trying, open }: Props): JSX.Element {
  const leadsBack = leaves !== undefined && pager.link.next === leaves;
  const main = open
    ? { primary: trying.chosen.length > 0 || !!trying.typed.trim(), onClick: () => trying.play() }
    : { words: leadsBack ? "Go back" : "Go on", onClick: () => pager.next(false) };
  return (
    <Moves
      main={{ ...main, takesFocus: true }}
      turn={asked}
      calls={(open && asked?.calls) || []}
      onCall={trying.play}
      hint={open && { taken: trying.hints, onClick: trying.hint }}
    >
      {!open && leaves !== undefined && !leadsBack && (
        <Button icon="undo" once onClick={() => pager.go(leaves)}>
          Go back
        </Button>
      )}
    </Moves>
  );
}

function Said({ pager, step, trying, open }: Props): JSX.Element {
  const { asked, court, leaves } = step;
  const { said, hints, nudged } = trying;
  const refused = said && said.to === undefined;
  const nudge = court.hands ? "First choose from your cards." : "First type your cards in the box.";
  return (
    <>
      {leaves !== undefined && <span class="cw-pill cw-ruled">What if…</span>}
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
