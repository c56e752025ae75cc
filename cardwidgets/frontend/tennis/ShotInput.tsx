import type { ComponentChildren, JSX } from "preact";
import { useUniqueId } from "../shared/host/ids";
import { Suited } from "./Cards";
import "./shot-input.css";

interface Props {
  label: string;
  text: string;
  /** Why Python cannot take the text, if it cannot. */
  message: string;
  onText(text: string): void;
  onKeyDown?: (event: KeyboardEvent) => void;
  takesFocus?: boolean;
  /** The buttons beside the box. */
  children?: ComponentChildren;
}

/** Whoever deletes the 5 of 5♣ means the whole card. */
function dropStraySuit(box: HTMLInputElement): void {
  const at = box.selectionStart ?? 0;
  const stray = /^\s[♣♦♥♠cdhs]\s/i.test(` ${box.value} `.slice(at));
  if (stray) box.setRangeText("", at, at + 1);
}

/** A box to type a shot in. Its parent lays out the box, the buttons and the message. */
export function ShotInput(props: Props): JSX.Element {
  const { label, text, message, onText, onKeyDown, children } = props;
  const id = useUniqueId();
  return (
    <>
      <input
        type="text"
        aria-label={label}
        aria-invalid={message !== ""}
        aria-describedby={id}
        placeholder="Type cards: K 6"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        data-takes-focus={props.takesFocus}
        value={text}
        // What is typed next replaces the shot, as in an address bar.
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => {
          if (event.inputType?.startsWith("delete")) dropStraySuit(event.currentTarget);
          onText(event.currentTarget.value);
        }}
        onKeyDown={onKeyDown}
      />
      {children}
      <p id={id} class="cw-wrong cw-refusal" aria-live="polite">
        {message && <Suited text={message} />}
      </p>
    </>
  );
}
