/** Results are filed under a name, so it is asked for wherever it could be missing or stale. */

import type { JSX } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../shared/controls/Button";
import { download } from "../shared/controls/Files";
import type { AnyHost } from "../shared/host/host";
import { DoneContext } from "../shared/shell/Bar";
import { onEnter } from "../shared/shell/keys";
import { rememberedName, rememberName } from "./names";
import type { Results } from "./results";

const LONGEST_NAME = 100;

interface BoxProps {
  label: string;
  name: string;
  onName(name: string): void;
  /** With this, the box takes the focus. */
  onDone?(): void;
  onLeave?(): void;
}

function NameInput({ label, name, onName, onDone, onLeave }: BoxProps): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void (onDone && box.current?.focus()), []);
  return (
    <label>
      {label}{" "}
      <input
        ref={box}
        type="text"
        autocomplete="name"
        maxLength={LONGEST_NAME}
        value={name}
        onInput={(e) => onName(e.currentTarget.value.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu, " "))}
        onBlur={onLeave}
        onKeyDown={onDone && onEnter(onDone)}
      />
    </label>
  );
}

/**
 * Answers that have a name keep it, until whoever types another says whose they are.
 * Where the box `comesLast`, answers with no name are nothing to ask about.
 */
export function NameBox(props: { results: Results; comesLast?: boolean }): JSX.Element | null {
  const { results, comesLast } = props;
  const { host, name, answered, setName: onName } = results;
  const onStart = (next: string): void => startAs(results, next);
  const box = useRef<HTMLDivElement>(null);
  const [wereUnnamed, setWereUnnamed] = useState(false);
  const [draft, setDraft] = useState<{ over: string; text: string }>();
  // The first letter of a first name is no one else's.
  const isNaming = useRef(false);
  const typed = answered && draft?.over === name ? draft.text : undefined;
  const [owner, newcomer] = [name.trim(), typed?.trim()];
  const type = (text: string): void => {
    isNaming.current ||= !owner;
    if (!owner) setWereUnnamed(answered && !comesLast);
    const isOwn =
      !answered || isNaming.current || text.trim().toLowerCase() === owner.toLowerCase();
    setDraft(isOwn ? undefined : { over: name, text });
    if (isOwn) onName(text);
  };
  const leave = (): void => {
    isNaming.current = false;
    if (!newcomer) setDraft(undefined);
  };
  const settle = (take?: (name: string) => void) => (): void => {
    setDraft(undefined);
    setWereUnnamed(false);
    take?.(newcomer ?? "");
  };
  const disown = (): void => {
    setWereUnnamed(false);
    onName(""); // The browser keeps those answers under no name, once that has been drawn.
    setTimeout(() => onStart(owner));
  };
  const notMe = (): void => {
    box.current?.querySelector("input")?.focus();
    rememberName(host, "");
    type("");
  };
  const known = rememberedName(host);
  if (wereUnnamed && !answered) setWereUnnamed(false);
  if (isInRoom(results)) return null;
  return (
    <>
      <div ref={box} class="cw-name">
        <NameInput label="Your name" name={typed ?? name} onName={type} onLeave={leave} />
        {/* A name that was given elsewhere, since these answers began, is only offered. */}
        <Button off={!owner && !known} onClick={owner ? notMe : () => onName(known)}>
          {owner || !known ? "Not me" : host.say("iAm", { name: known })}
        </Button>
      </div>
      {wereUnnamed && owner && !newcomer && (
        <div class="cw-row cw-whose">
          <b role="alert">These answers had no name. Whose are they?</b>
          <Button primary once onClick={() => setWereUnnamed(false)}>
            They are mine
          </Button>
          <Button once onClick={disown}>
            Not mine: start my own
          </Button>
        </div>
      )}
      {newcomer && (
        <div class="cw-row cw-whose">
          <b role="alert">{host.say("givenBy", { name: owner })}</b>
          <Button primary once onClick={settle(onStart)}>
            Not mine: start my own
          </Button>
          <Button once onClick={settle(onName)}>
            Mine: change my name
          </Button>
          <Button once onClick={settle()}>
            Cancel
          </Button>
        </div>
      )}
    </>
  );
}

/** There the name and the attempt are the room's. */
function isInRoom({ host }: Results): boolean {
  return !!(host as AnyHost).get("_in_room");
}

function startAs(results: Results, name: string): void {
  rememberName(results.host, name);
  void results.restart(name);
}

/** `children` are words in place of "Download". */
export function DownloadResults(props: { results: Results; children?: string }): JSX.Element {
  const { results, children = "Download" } = props;
  const [typed, setTyped] = useState<string>();
  const onDone = useContext(DoneContext);
  const save = (): void => {
    if (typed?.trim()) results.setName(typed);
    setTyped(undefined);
    download(...results.fileFor(typed ?? results.name));
    onDone();
  };
  const ask = (): void => setTyped(rememberedName(results.host));
  if (typed !== undefined && results.name.trim()) setTyped(undefined);
  return (
    <>
      <Button icon="download" once onClick={results.name.trim() ? save : ask}>
        {children}
      </Button>
      {typed !== undefined && (
        <div class="cw-row cw-whose">
          <NameInput
            label="Whose answers are these?"
            name={typed}
            onName={setTyped}
            onDone={save}
          />
          <Button primary={typed.trim() !== ""} once onClick={save}>
            {typed.trim() ? "Save the file" : "Save it with no name"}
          </Button>
        </div>
      )}
    </>
  );
}

/** The box starts empty, so that the next learner never inherits a name by accident. */
export function StartAgain({ results }: { results: Results }): JSX.Element | null {
  const [typed, setTyped] = useState<string>();
  const start = (): void => {
    setTyped(undefined);
    startAs(results, typed?.trim() ?? "");
  };
  if (isInRoom(results)) return null;
  if (typed === undefined) {
    const press = (): unknown => (results.answered ? setTyped("") : results.restart(results.name));
    return (
      <Button icon="undo" once onClick={press}>
        Start again
      </Button>
    );
  }
  return (
    <div class="cw-row cw-whose">
      <b>Clear every answer?</b>
      <NameInput label="Whose turn is it now?" name={typed} onName={setTyped} onDone={start} />
      <Button once onClick={start}>
        Yes, clear them
      </Button>
      <Button primary once onClick={() => setTyped(undefined)}>
        No, keep them
      </Button>
    </div>
  );
}
