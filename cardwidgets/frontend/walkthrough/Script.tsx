/** A tennis script: the court, the learner's moves, and the side lines. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ScriptScene, ScriptStep } from "../scenes";
import { Button } from "../shared/controls/Button";
import { Icon } from "../shared/controls/Icon";
import { onEnter } from "../shared/shell/keys";
import { Sentence } from "../shared/words/Sentence";
import { Why } from "../shared/words/Source";
import { cardsIn, Suited } from "../tennis/Cards";
import { Choosable } from "../tennis/Choosable";
import { Questions } from "../tennis/Comparison";
import { Court, Hand, HeldCard } from "../tennis/Court";
import { Headlined, HouseRules } from "../tennis/Headlined";
import { ShotInput } from "../tennis/ShotInput";
import { type Trying, useTrying } from "./trying";
import type { Walking } from "./walking";

const CALLS: Record<string, string> = { let: "Call a let", concede: "Concede" };
const NEEDS_PYTHON = "Making this move yourself needs Python, which this page does not have.";

interface Props {
  walking: Walking;
  step: ScriptStep;
  trying: Trying;
  /** Whether the learner can make a move now. */
  open: boolean;
}

export function Script({ walking, scene }: { walking: Walking; scene: ScriptScene }): JSX.Element {
  const { players, near, pointsToWin, houseRules } = scene;
  const step = scene.steps[walking.place.step] as ScriptStep;
  const { asked, hands, fresh, last, piles, count } = step;
  const own = hands?.[near];
  const cards = typeof own === "string" ? cardsIn(own) : [];
  const trying = useTrying(walking, asked, cards);
  const open = !!asked && (asked.complete || !walking.host.offline);
  const props = { walking, step, trying, open };
  // The box's room is kept at every step, so that the buttons stay put.
  const types = !hands && !walking.host.offline && scene.steps.some((each) => each.asked);
  const [whyAt, setWhyAt] = useState<string>();
  // While a move is asked for, only a shot that no caption has explained offers its reasons.
  const explained = (asked ? step.headline : step.details) ? last.comparison : null;
  const why = whyAt === walking.key;

  const hand = (seat: 0 | 1): JSX.Element | undefined => {
    if (!hands) return undefined;
    if (seat !== near || !cards.length)
      return <Hand cards={hands[seat] ?? 0} fresh={fresh?.[seat]} />;
    return <OwnCards {...props} cards={cards} fresh={fresh?.[near] ?? 0} />;
  };
  const setOpen = (wanted: boolean): void => setWhyAt(wanted ? walking.key : undefined);
  return (
    <>
      <div class="cw-walk-felt">
        <Court {...{ players, near, last, piles, pointsToWin, hand }} step={count} />
        {types && (
          <div class="cw-walk-typing">
            {open && (
              <ShotInput
                label="Your shot"
                text={trying.typed}
                message=""
                onText={trying.type}
                onKeyDown={onEnter(() => trying.play())}
              >
                {null}
              </ShotInput>
            )}
          </div>
        )}
        <Moves {...props} />
      </div>
      <div class="cw-walk-said">
        {step.leaves !== undefined && <p class="cw-pill cw-ruled">What if…</p>}
        <Sentence>
          <Said {...props} />
        </Sentence>
        <div class="cw-row">
          {step.whatIfs?.map(({ label, step: to }) => (
            <Button key={to} icon="question" once onClick={() => walking.go(to)}>
              <Suited text={label} />
            </Button>
          ))}
          {explained && <Why source={explained.source} open={why} setOpen={setOpen} />}
        </div>
        {why && explained && (
          <div class="cw-walk-why">
            <Questions {...explained} labels={explained.shots} />
          </div>
        )}
        <HouseRules rules={houseRules} />
      </div>
    </>
  );
}

/** They stay buttons while the other player moves, so that they keep the focus. */
function OwnCards(props: Props & { cards: string[]; fresh: number }): JSX.Element {
  const { cards, fresh, trying, open } = props;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset would not shrink like the other fans
    <div
      class={`cw-fan cw-own${open && !trying.chosen.length ? " cw-walk-waiting" : ""}`}
      role="group"
      aria-label="Your hand"
    >
      {cards.map((card, index) => (
        <Choosable
          key={card}
          class={index >= cards.length - fresh ? "cw-fresh" : ""}
          chosen={trying.chosen.includes(card)}
          off={!open}
          takesFocus={open && index === 0}
          onToggle={() => trying.toggle(card)}
        >
          <HeldCard card={card} />
        </Choosable>
      ))}
    </div>
  );
}

/** The button in the middle is always the thing to do. It never moves, and keeps the focus. */
function Moves({ walking, step: { asked, leaves }, trying, open }: Props): JSX.Element {
  const ready = trying.chosen.length > 0 || trying.typed.trim() !== "";
  const leadsBack = leaves !== undefined && walking.link.next === leaves;
  const onward = leadsBack ? "Go back" : "Go on";
  return (
    <div class="cw-actions cw-walk-moves">
      <div>
        {open && (
          <Button icon="hint" once onClick={trying.hint}>
            {trying.hints ? "Show me" : "Hint"}
          </Button>
        )}
      </div>
      <Button
        primary={!open || ready}
        once
        takesFocus
        onClick={() => (open ? trying.play() : walking.next(false))}
      >
        {open ? (asked?.action === "discard" ? "Discard" : "Play") : onward}
      </Button>
      <div>
        {open &&
          asked?.calls.map((call) => (
            <Button key={call} once onClick={() => trying.play(call)}>
              {CALLS[call]}
            </Button>
          ))}
        {!open && leaves !== undefined && !leadsBack && (
          <Button icon="undo" once onClick={() => walking.go(leaves)}>
            Go back
          </Button>
        )}
      </div>
    </div>
  );
}

function Said({ walking, step, trying, open }: Props): JSX.Element {
  const { asked, hands } = step;
  const { said, hints, nudged } = trying;
  const refused = said && said.to === undefined;
  const nudge = hands ? "First choose from your cards." : "First type your cards in the box.";
  return (
    <>
      {said && (
        <span class="cw-walk-verdict">
          <b class={said.right ? "cw-right" : "cw-wrong"}>
            <Icon name={said.right ? "check" : "close"} /> {said.headline}
          </b>{" "}
          <Suited text={said.details} />{" "}
        </span>
      )}
      {!refused && <Headlined {...step} />}
      {said && !refused && ` ${walking.uncounted(said.mark)}`}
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
