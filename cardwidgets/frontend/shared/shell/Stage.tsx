import type { ComponentChildren, JSX } from "preact";
import "./stage.css";

interface Props {
  class?: string;
  /** The cards, and whatever is pressed to play them. */
  table: ComponentChildren;
  /** What stands beside them, such as the list of moves. */
  beside?: ComponentChildren;
  /** The sentence, and all that goes with it. */
  children: ComponentChildren;
}

/** How either game is laid out, in a stepper, at a table and on a walkthrough's page. */
export function Stage(props: Props): JSX.Element {
  return (
    <div class={`cw-stage ${props.class ?? ""}`}>
      <div class="cw-top">{props.table}</div>
      <div class="cw-words">{props.children}</div>
      {props.beside}
    </div>
  );
}
