/** The way in, and who has come. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { DoorScene, Joined } from "../../scenes";
import { Button } from "../../shared/controls/Button";
import { onEnter } from "../../shared/shell/keys";
import { Pane } from "../../shared/shell/Pane";
import { Shell } from "../../shared/shell/Shell";
import { Sentence } from "../../shared/words/Sentence";
import type { Desking } from "./Desk";

export function Door(desk: Desking): JSX.Element {
  const { host, room } = desk;
  const { headline, details, address, qr, where, locked } = room.get("door") as DoorScene;
  const learners = room.get("learners") ?? [];
  const [closing, setClosing] = useState(false);
  const [number, setNumber] = useState<number>();
  const chosen = learners.find((each) => each.number === number);
  const handlers = {
    lock: { pressed: locked, onClick: () => room.request("lock", { locked: !locked }) },
    close: { expanded: closing, onClick: () => setClosing(!closing) },
  };
  return (
    <Shell host={room} name="Classroom" kind="cw-desk" sheet="" handlers={handlers}>
      <div class="cw-door">
        <img src={qr} alt="The room's QR code" />
        <Pane class="cw-roster">
          <Sentence>
            <b>{headline}</b> {details}
          </Sentence>
          <p>
            <a href={address} target="_blank" rel="noreferrer" translate={false}>
              {address}
            </a>
          </p>
          <ul class="cw-row" aria-label="Who has joined">
            {learners.map((each) => (
              <li key={each.number}>
                <Button
                  expanded={each === chosen}
                  onClick={() => setNumber(each === chosen ? undefined : each.number)}
                >
                  <bdi>{each.name}</bdi>
                  {each.away && <small> (away)</small>}
                </Button>
              </li>
            ))}
          </ul>
          <p>
            <small>{where}</small>
          </p>
        </Pane>
      </div>
      {chosen && !closing && (
        <Chosen key={number} {...desk} learner={chosen} done={() => setNumber(undefined)} />
      )}
      {closing && (
        <div class="cw-row cw-note">
          <p role="alert">{host.say("closing")}</p>
          <Button once onClick={() => room.request("close")}>
            Yes, close it
          </Button>
          <Button primary onClick={() => setClosing(false)}>
            Keep it open
          </Button>
        </div>
      )}
    </Shell>
  );
}

function Chosen({
  host,
  room,
  learner,
  done,
}: Desking & { learner: Joined; done(): void }): JSX.Element {
  const { number } = learner;
  const [name, setName] = useState(learner.name);
  const [removing, setRemoving] = useState(false);
  const rename = (): void =>
    void room.request("rename", { number, name }).then((ok) => ok && done());
  if (removing) {
    return (
      <div class="cw-row cw-note">
        <p role="alert">{host.say("removing", { name: learner.name })}</p>
        <Button once onClick={() => room.request("remove", { number })}>
          Yes, remove
        </Button>
        <Button primary onClick={done}>
          Cancel
        </Button>
      </div>
    );
  }
  return (
    <div class="cw-row cw-note">
      <label>
        Name{" "}
        <input
          type="text"
          value={name}
          onInput={(e) => setName(e.currentTarget.value)}
          onKeyDown={onEnter(rename)}
        />
      </label>
      <Button once onClick={rename}>
        Rename
      </Button>
      <Button once onClick={() => setRemoving(true)}>
        Remove
      </Button>
    </div>
  );
}
