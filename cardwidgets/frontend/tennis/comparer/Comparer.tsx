import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import type { ComparerScene, ShotComparerTraits } from "../../scenes";
import { Acting } from "../../shared/acting/Acting";
import { Button } from "../../shared/controls/Button";
import type { Host } from "../../shared/host/host";
import { answering } from "../../shared/shell/keys";
import { GuestContext, Shell } from "../../shared/shell/Shell";
import { Stage } from "../../shared/shell/Stage";
import { Feedback, guessAt, Prediction } from "../../shared/words/Prediction";
import { Sentence } from "../../shared/words/Sentence";
import { Source } from "../../shared/words/Source";
import { drawCard, type Pair, Suited } from "../Cards";
import { Caption, Headlined, HouseRules } from "../Headlined";
import { RankPad } from "../RankPad";
import { ShotInput } from "../ShotInput";
import { TRAITS, useBox } from "./shots";
import "./comparer.css";

const SIDES = [0, 1] as const;
const LABELS = ["First", "Second"] as const;

export function Comparer({ host }: { host: Host<ShotComparerTraits> }): JSX.Element {
  // On a walkthrough's page, and on a projector, the verdict has the room until a shot is chosen.
  const isLed = !!useContext(GuestContext) || host.get("projector");
  const [picking, setPicking] = useState<0 | 1 | undefined>(isLed ? undefined : 1);
  const [more, setMore] = useState(false);
  const [loads, setLoads] = useState(0);
  const editors = [useBox(host, 0), useBox(host, 1)] as const;
  const typed: Pair<string> = [host.get("first"), host.get("second")];
  const scene = host.get("_ready")[typed.join("|")] ?? host.get("_scene");
  const { comparison, prediction, boxes, waiting } = scene;
  const reveal = host.get("reveal");
  const guess = guessAt(host, comparison.shots.join("|"));
  const asking = !reveal && guess.answer === undefined;
  const silent = asking || !!waiting;
  const examples = host.get(reveal ? "_examples" : "_mixed_examples");
  const example = examples.findIndex(({ shots }) => shots.join() === comparison.shots.join());

  const load = async ([first, second]: Pair<string>): Promise<void> => {
    if (host.offline) host.set({ first, second });
    else await host.request("example", { first, second });
    setLoads((count) => count + 1);
  };
  const loadExample = (index: number): unknown => examples[index] && load(examples[index].shots);
  const swap = (): unknown => (host.offline ? load([typed[1], typed[0]]) : host.request("swap"));
  // A clicker reveals the answer, and then walks through the examples.
  const onKey = answering({
    PageDown: () => (asking && !waiting ? guess.give() : loadExample(example + 1)),
    PageUp: () => loadExample(example - 1),
  });

  const exampleList = (
    <select
      aria-label="The eight printed examples"
      value={example}
      onChange={(event) => loadExample(Number(event.currentTarget.value))}
    >
      <option value={-1} disabled>
        Examples
      </option>
      {examples.map(({ label }, index) => (
        <option key={index} value={index}>
          {label}
        </option>
      ))}
    </select>
  );
  const isEditable = !!boxes && !host.offline;
  const boxFor = (side: 0 | 1): JSX.Element => {
    const { text, message, type } = editors[side];
    return (
      <>
        <Button
          pressed={picking === side}
          label={`Pick the ${TRAITS[side]} cards`}
          onClick={() => setPicking(picking === side ? undefined : side)}
        >
          {LABELS[side]}
        </Button>
        <ShotInput label={`${LABELS[side]} shot`} {...{ text, message }} onText={type} />
      </>
    );
  };
  const takeAway = (side: number, place: number): void => {
    const editor = editors[side];
    editor?.pick(editor.cards.filter((_, at) => at !== place));
  };
  const table = (
    <>
      <div class="cw-felt">
        <Acting
          key={`${asking} ${loads}`}
          beats={scene.loose ?? comparison.acting.slice(0, asking ? 1 : undefined)}
          card={drawCard}
          labels={LABELS}
          onCard={isEditable && picking !== undefined ? takeAway : undefined}
        />
      </div>
      {!reveal && !waiting && <Prediction guess={guess} {...prediction} />}
      {isEditable && (
        <div class="cw-shot-boxes cw-not-presented">
          <div class="cw-actions">
            {boxFor(0)}
            {boxFor(1)}
          </div>
          {picking !== undefined && (
            <RankPad
              label={`Cards for the ${TRAITS[picking]} shot`}
              cards={editors[picking].cards}
              suits={scene.suits}
              onCards={editors[picking].pick}
            />
          )}
        </div>
      )}
    </>
  );
  const aside = (
    <div class="cw-aside">
      <Button expanded={more} onClick={() => setMore(!more)}>
        More
      </Button>
      <Source source={comparison.source} asked={more} />
    </div>
  );
  return (
    <Shell
      host={host}
      name="Shot comparer"
      kind="cw-comparer"
      handlers={{ examples: exampleList, swap: { onClick: swap }, predict: { pressed: !reveal } }}
      onKey={onKey}
    >
      <Stage
        table={table}
        beside={
          !silent &&
          !host.offline && (
            <Turnarounds
              host={host}
              scene={scene}
              makeRoom={
                isEditable && picking !== undefined ? () => setPicking(undefined) : undefined
              }
            />
          )
        }
      >
        <Sentence aside={!silent && aside}>
          {silent ? (
            <Suited text={waiting || prediction.question} />
          ) : (
            <>
              {!reveal && <Feedback guess={guess} right={prediction.right} />}
              <Headlined {...comparison.explanation} />
            </>
          )}
        </Sentence>
        <Caption text={!waiting && scene.notInOneDeck} />
        {more &&
          !silent &&
          [comparison.otherReading, ...scene.chances].map((text) => (
            <Caption key={text} text={text} />
          ))}
        <HouseRules rules={scene.houseRules} />
      </Stage>
    </Shell>
  );
}

interface TurnaroundsProps {
  host: Host<ShotComparerTraits>;
  scene: ComparerScene;
  /** Closes the pad, if that is open. */
  makeRoom: (() => void) | undefined;
}

function Turnarounds(props: TurnaroundsProps): JSX.Element {
  const { comparison, whatIf, turnarounds } = props.scene;
  return (
    <div class="cw-row cw-turnarounds cw-not-presented">
      {props.makeRoom && (
        <Button class="cw-unfold" once onClick={props.makeRoom}>
          {whatIf}
        </Button>
      )}
      <b>{whatIf} </b>
      {SIDES.map((side) => {
        const changes = turnarounds.filter((change) => change.side === side);
        return changes.length === 0 ? null : (
          <div key={side} class="cw-row">
            <span>
              In <Suited text={comparison.shots[side]} />:
            </span>
            {changes.map(({ words, spoken, shot }, index) => (
              <Button
                key={index}
                once
                label={spoken}
                onClick={() => void props.host.request("edit", { [TRAITS[side]]: shot })}
              >
                {words}
              </Button>
            ))}
          </div>
        );
      })}
    </div>
  );
}
