import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/controls/Button";
import { onEnter } from "../../shared/shell/keys";
import { Shell } from "../../shared/shell/Shell";
import { Sentence } from "../../shared/words/Sentence";
import type { Seat } from "./seat";

export function Join({ seat }: { seat: Seat }): JSX.Element {
  const { names, longest } = seat.setup;
  const [name, setName] = useState("");
  const [joining, setJoining] = useState(false);
  const known = seat.get("known");
  const join = (): void => {
    if (known && known.toLowerCase() === name.trim().toLowerCase()) seat.comeBack();
    else if (!joining) {
      setJoining(true);
      void seat.request("join", { name }).then(() => setJoining(false));
    }
  };
  const makeUp = (): void => setName(names[Math.floor(Math.random() * names.length)] ?? "");
  return (
    <Shell host={seat} name="Room" kind="cw-learner">
      <div class="cw-middling">
        {known && (
          <Button primary once onClick={() => seat.comeBack()}>
            {seat.say("iAm", { name: known })}
          </Button>
        )}
        <Sentence>
          <b>{seat.say(joining ? "joining" : known ? "welcomeBack" : "welcome")}</b>
        </Sentence>
        <label>
          Your name{" "}
          <input
            type="text"
            autocomplete="off"
            enterkeyhint="go"
            maxLength={longest}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
            onKeyDown={onEnter(join)}
          />
        </label>
        <div class="cw-row">
          <Button onClick={makeUp}>Make one up</Button>
          <Button primary={!known || !!name} once off={joining} onClick={join}>
            Join
          </Button>
        </div>
        <small>{seat.say("seenBy")}</small>
      </div>
    </Shell>
  );
}
