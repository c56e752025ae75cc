/** The form for a new game: who plays, and by which rules. */

import type { ComponentChildren, JSX } from "preact";
import { Button } from "./Button";
import "./game-form.css";

interface Props {
  /** The words on the button that starts it. */
  start: string;
  onStart(): void;
  onClose(): void;
  /** Whether a game would be replaced. */
  replaces: boolean | undefined;
  /** The boxes that say who plays. */
  fields: ComponentChildren;
  /** The rules. */
  children: ComponentChildren;
}

export function GameForm(props: Props): JSX.Element {
  const { onStart, onClose } = props;
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.defaultPrevented) return;
    const inBox = event.target instanceof HTMLInputElement;
    if (event.key === "Enter" && inBox && !event.shiftKey) onStart();
    else if (event.key === "Escape") onClose();
    else return;
    event.preventDefault();
  };
  return (
    <form class="cw-new-game" aria-label="New game" onKeyDown={onKeyDown}>
      <div class="cw-fields">{props.fields}</div>
      {props.children}
      <div class="cw-row">
        <Button primary once onClick={onStart}>
          {props.start}
        </Button>
        <Button onClick={onClose}>Cancel</Button>
        {props.replaces && <span>This replaces your game. Resume will bring it back.</span>}
      </div>
    </form>
  );
}

export function nameBoxes(
  labels: string[],
  names: string[],
  setNames: (names: string[]) => void,
): JSX.Element[] {
  return labels.map((label, seat) => (
    <label key={label}>
      {label}
      <input
        type="text"
        value={names[seat]}
        onInput={(e) =>
          setNames(names.map((old, at) => (at === seat ? e.currentTarget.value : old)))
        }
      />
    </label>
  ));
}
