import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import type { HierarchyMapTraits } from "../../scenes";
import { Acting } from "../../shared/acting/Acting";
import { Button } from "../../shared/controls/Button";
import type { Host } from "../../shared/host/host";
import { answering, onAndBack } from "../../shared/shell/keys";
import { Pane } from "../../shared/shell/Pane";
import { GuestContext, Shell } from "../../shared/shell/Shell";
import { Stage } from "../../shared/shell/Stage";
import { Feedback, Prediction } from "../../shared/words/Prediction";
import { Sentence } from "../../shared/words/Sentence";
import { Why } from "../../shared/words/Source";
import { drawCard, Suited } from "../Cards";
import { Caption, Headlined } from "../Headlined";
import { Board } from "./Board";
import { type Exploring, keysOf, useExploring } from "./exploring";
import { ArrowList, MapTable } from "./Lists";
import { OwnShots } from "./OwnShots";
import "./map.css";

const stay = (): void => {};

export function HierarchyMap({ host }: { host: Host<HierarchyMapTraits> }): JSX.Element {
  const map = useExploring(host);
  const { variant, topic, chosen, guess } = map;
  const prediction = variant.arrows[chosen]?.prediction;
  const comparison = map.known(chosen)?.comparison;
  const predict = host.get("predict");
  const { cycle } = topic;
  const onKey = answering(onAndBack(map.next ?? stay, map.previous ?? stay));
  const [why, setWhy] = useState(false);
  // A walkthrough's page has a heading of its own.
  const isLed = !!useContext(GuestContext);
  const topics = (
    <div class="cw-row cw-topics cw-not-presented">
      {variant.topics
        .filter(({ name }) => name)
        .map((each) => (
          <Button key={each.id} pressed={each === topic} onClick={() => map.go(each.id)}>
            {keysOf(each).every(map.known) ? each.name : (each.puzzle ?? each.name)}
          </Button>
        ))}
    </div>
  );
  const board = host.get("_as_table") ? (
    <Pane class="cw-map-pane">
      <MapTable map={map} predict={predict} />
    </Pane>
  ) : (
    <Board map={map} />
  );
  const table = (
    <>
      {why && comparison ? (
        <div class="cw-felt">
          <Acting key={chosen} beats={comparison.acting} card={drawCard} />
        </div>
      ) : (
        board
      )}
      {predict && prediction && (
        <Prediction guess={guess} {...prediction} show={(choice) => <Suited text={choice} />} />
      )}
    </>
  );
  const lists = (
    <>
      {isLed && topics}
      <ArrowList map={map}>
        {cycle && !predict && (
          <Button onClick={() => map.go(cycle)}>Find a cycle through it</Button>
        )}
        {topic.kind === "shot" && !host.offline && (
          <Button once onClick={() => void host.request("remove", { shot: topic.id })}>
            Take it off the map
          </Button>
        )}
      </ArrowList>
      {!host.offline && <OwnShots host={host} />}
    </>
  );
  return (
    <Shell
      host={host}
      name="Map of shots"
      kind="cw-map"
      handlers={{
        previous: { off: !map.previous, onClick: map.previous },
        next: { off: !map.next, onClick: map.next },
      }}
      withoutKernel="You can still explore the map, but not add a shot or take one off."
      onKey={onKey}
    >
      <Stage intro={!isLed && topics} table={table} beside={lists}>
        <Sentence
          aside={comparison && <Why source={comparison.source} open={why} setOpen={setWhy} />}
        >
          {predict && prediction && <Feedback guess={guess} right={prediction.right} />}
          {chosen ? <AboutArrow map={map} /> : <AboutTopic map={map} />}
        </Sentence>
        <Caption text={why && comparison?.otherReading} />
      </Stage>
    </Shell>
  );
}

function AboutArrow({ map }: { map: Exploring }): JSX.Element {
  const { variant, topic, keys, chosen, known } = map;
  const arrow = known(chosen);
  if (!arrow) return <Suited text={variant.arrows[chosen]?.prediction.question ?? ""} />;
  const closing = (chosen === keys.at(-1) && keys.every(known) && topic.closing) || "";
  return (
    <>
      <Headlined {...arrow.comparison.explanation} /> <Suited text={`${arrow.change} ${closing}`} />
    </>
  );
}

function AboutTopic({ map }: { map: Exploring }): JSX.Element {
  const { topic, keys, known } = map;
  const [headline, words] = keys.every(known)
    ? [topic.headline, topic.words]
    : [topic.question, "Choose a question mark, or press Next, and make your guess."];
  return (
    <>
      <Headlined headline={headline} details={words} />
      {topic.kind === "ring" && keys.every(known) && (
        <span class="cw-not-presented"> Choose a shot or an arrow, or press Next.</span>
      )}
    </>
  );
}
