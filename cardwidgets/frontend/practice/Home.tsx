/** One suggestion, over the ladder of cats. */

import type { JSX } from "preact";
import type { PracticeTraits } from "../scenes";
import { Cat } from "../shared/acting/Cheer";
import { Button } from "../shared/controls/Button";
import type { Host } from "../shared/host/host";
import { Buttons } from "../shared/shell/Buttons";
import { Stage } from "../shared/shell/Stage";
import { Sentence } from "../shared/words/Sentence";
import { Headlined } from "../tennis/Headlined";
import "./practice.css";

export function Home({ host }: { host: Host<PracticeTraits> }): JSX.Element {
  const { suggestion, start, ladder, notes } = host.get("_home");
  const table = (
    <>
      <div class="cw-felt cw-ladder">
        <b>The ladder</b>
        {ladder.map(({ bot, name, cat, mood, standing, spoken, isNext }) => (
          <Button
            key={bot}
            once
            class={isNext ? "cw-next-rung" : ""}
            label={spoken}
            onClick={() => host.request("ladder", { bot })}
          >
            <Cat {...{ cat, mood }} />
            <span class="cw-rung">
              <b>{name}</b> <small>{bot}</small> <b>{standing}</b>
            </span>
          </Button>
        ))}
      </div>
      <Buttons host={host} actions={[start]} />
    </>
  );
  const lines = notes.map((line) => (
    <li key={line.details}>
      <Headlined {...line} />
    </li>
  ));
  return (
    <Stage table={table} beside={<ul class="cw-standing">{lines}</ul>}>
      <Sentence>
        <Headlined {...suggestion} />
      </Sentence>
    </Stage>
  );
}
