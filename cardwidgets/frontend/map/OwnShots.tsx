import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../shared/Button";
import type { Host } from "../shared/host";
import { Suited } from "../tennis/Cards";
import type { MapTraits } from "./scene";

/** A box for the learner's own shots. What is typed stays until it is on the map. */
export function OwnShots({ host }: { host: Host<MapTraits> }): JSX.Element {
  const [text, setText] = useState("");
  // Preact's own ids repeat from one widget to the next.
  const [id] = useState(() => `cw-${Math.random().toString(36).slice(2)}`);
  const message = host.get("_message");
  const add = async (): Promise<void> => {
    const done = await host.request("add", { shot: text });
    if (done && !host.get("_message")) setText((latest) => (latest === text ? "" : latest));
  };
  return (
    <div class="cw-row cw-own-shots cw-not-presented">
      <label>
        <b>Your own shot</b>
        <input
          type="text"
          aria-invalid={message !== ""}
          aria-describedby={id}
          placeholder="Type cards: K 6"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && !event.shiftKey && void add()}
        />
      </label>
      <Button icon="add" once onClick={() => void add()}>
        Add
      </Button>
      <Button icon="undo" onClick={() => void host.request("reset")}>
        Reset the shots
      </Button>
      <p id={id} class="cw-wrong" aria-live="polite">
        {message && <Suited text={message} />}
      </p>
    </div>
  );
}
