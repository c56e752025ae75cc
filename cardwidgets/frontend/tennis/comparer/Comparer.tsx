import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ComparerScene, ShotComparerTraits } from "../../scenes";
import { Button } from "../../shared/controls/Button";
import type { Host } from "../../shared/host/host";
import { answering } from "../../shared/shell/keys";
import { Shell } from "../../shared/shell/Shell";
import { Feedback, guessAt, Prediction } from "../../shared/words/Prediction";
import { Sentence } from "../../shared/words/Sentence";
import { Source } from "../../shared/words/Source";
import type { Pair } from "../Cards";
import { Suited } from "../Cards";
import { DeckPicker } from "../DeckPicker";
import { Headlined, HouseRules } from "../Headlined";
import { Questions } from "../Questions";
import { FaceOff, SIDES } from "./FaceOff";
import { LABELS, ShotBox, TRAITS } from "./ShotBox";
import "./comparer.css";

export function Comparer({ host }: { host: Host<ShotComparerTraits> }): JSX.Element {
  const [picking, setPicking] = useState<0 | 1>();
  const [more, setMore] = useState(false);
  const opener = useRef<Element | null>(null);
  const typed: Pair<string> = [host.get("first"), host.get("second")];
  const scene = host.get("_ready")[typed.join("|")] ?? host.get("_scene");
  const { comparison, prediction, boxes, waiting } = scene;
  const reveal = host.get("reveal");
  const guess = guessAt(host, comparison.shots.join("|"));
  const asking = !reveal && guess.answer === undefined;
  const silent = asking || !!waiting;
  const examples = host.get(reveal ? "_examples" : "_mixed_examples");
  const example = examples.findIndex(({ shots }) => shots.join() === comparison.shots.join());

  const load = ([first, second]: Pair<string>): void => {
    if (host.offline) host.set({ first, second });
    else void host.request("edit", { first, second });
  };
  const loadExample = (index: number): void => examples[index] && load(examples[index].shots);
  const swap = (): void => (host.offline ? load([typed[1], typed[0]]) : void host.request("swap"));
  const pick = (side?: 0 | 1): void => {
    if (side !== undefined) opener.current = document.activeElement;
    else if (opener.current instanceof HTMLElement) opener.current.focus();
    setPicking(side);
  };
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
        The 8 examples…
      </option>
      {examples.map(({ label }, index) => (
        <option key={index} value={index}>
          {label}
        </option>
      ))}
    </select>
  );
  const under = (side: 0 | 1): JSX.Element => (
    <>
      {boxes && !host.offline && (
        <ShotBox
          host={host}
          side={side}
          message={boxes[side].message}
          picking={picking === side}
          onPick={() => pick(picking === side ? undefined : side)}
        />
      )}
      {more && !silent && <p class="cw-chance cw-not-presented">{scene.chances[side]}</p>}
    </>
  );
  const aside = (
    <div class="cw-aside">
      <Source source={comparison.source} asked={more} />
      <Button expanded={more} onClick={() => setMore(!more)}>
        More
      </Button>
    </div>
  );
  return (
    <Shell
      host={host}
      name="Shot comparer"
      kind="cw-comparer"
      handlers={{ examples: exampleList, predict: { pressed: !reveal } }}
      onKey={onKey}
    >
      <FaceOff
        comparison={comparison}
        labels={LABELS}
        hidden={silent}
        under={under}
        between={
          <Button icon="swap" onClick={swap}>
            Swap
          </Button>
        }
      />
      {picking !== undefined && boxes && (
        <DeckPicker
          label={LABELS[picking]}
          picked={boxes[picking].picked}
          onCard={(card) => void host.request("pick", { side: picking, card })}
          onClear={() => void host.request("edit", { [TRAITS[picking]]: "" })}
          onDone={() => pick(undefined)}
        />
      )}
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
      {!waiting && scene.notInOneDeck && (
        <p class="cw-caption">
          <Suited text={scene.notInOneDeck} />
        </p>
      )}
      {!reveal && !waiting && <Prediction guess={guess} {...prediction} />}
      {!silent && <Questions {...comparison} shots={["First", "Second"]} />}
      {!silent && !host.offline && <Turnarounds host={host} scene={scene} />}
      <HouseRules rules={scene.houseRules} />
    </Shell>
  );
}

function Turnarounds(props: { host: Host<ShotComparerTraits>; scene: ComparerScene }): JSX.Element {
  const { comparison, whatIf, turnarounds } = props.scene;
  return (
    <div class="cw-row cw-turnarounds cw-not-presented">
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
