/** Results are filed under a name, so it is asked for wherever it could be missing or stale. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../shared/controls/Button";
import { download } from "../shared/controls/Files";
import { onEnter } from "../shared/shell/keys";

const LONGEST_NAME = 100;

interface BoxProps {
  label: string;
  name: string;
  onName(name: string): void;
  /** With this, the box takes the focus. */
  onDone?(): void;
  onLeave?(): void;
}

export function NameInput({ label, name, onName, onDone, onLeave }: BoxProps): JSX.Element {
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

interface OwnerProps {
  name: string;
  answered: boolean;
  /** The box is shown only at the end, so answers with no name are nothing to ask about. */
  comesLast?: boolean;
  onName(name: string): void;
  /** Begin a new attempt, by this learner. */
  onStart(name: string): void;
}

/** Answers that have a name keep it, until whoever types another says whose they are. */
export function NameBox(props: OwnerProps): JSX.Element {
  const { name, answered, comesLast, onName, onStart } = props;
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
  if (wereUnnamed && !answered) setWereUnnamed(false);
  return (
    <>
      <NameInput label="Your name" name={typed ?? name} onName={type} onLeave={leave} />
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
          <b role="alert">These answers were given by {owner}. Whose are they?</b>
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

interface DownloadProps {
  name: string;
  onName(name: string): void;
  file: { fileName: string; text: string };
  /** Words that always show, in place of "Download". */
  children?: string;
}

export function DownloadResults({ name, onName, file, children }: DownloadProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  const save = (): void => {
    setAsking(false);
    download(file.fileName, file.text);
  };
  return (
    <>
      <Button
        icon="download"
        short={!children}
        once
        onClick={name.trim() ? save : () => setAsking(true)}
      >
        {children ?? "Download"}
      </Button>
      {asking && (
        <div class="cw-row cw-whose">
          <NameInput label="Whose answers are these?" {...{ name, onName }} onDone={save} />
          <Button primary={name.trim() !== ""} once onClick={save}>
            {name.trim() ? "Save the file" : "Save it with no name"}
          </Button>
        </div>
      )}
    </>
  );
}

/** The box starts empty, so that the next learner never inherits a name by accident. */
export function WhoseTurn(props: { onStart(name: string): void; onCancel(): void }): JSX.Element {
  const [name, setName] = useState("");
  const start = (): void => props.onStart(name.trim());
  return (
    <>
      <b>Clear every answer?</b>
      <NameInput label="Whose turn is it now?" name={name} onName={setName} onDone={start} />
      <Button once onClick={start}>
        Yes, clear them
      </Button>
      <Button primary once onClick={props.onCancel}>
        No, keep them
      </Button>
    </>
  );
}
