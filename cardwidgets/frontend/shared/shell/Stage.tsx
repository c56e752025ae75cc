import type { ComponentChildren, JSX } from "preact";
import { Pane } from "./Pane";
import "./stage.css";

interface Props {
  /** With `cw-upright` the words stay above the cards, however wide the widget is. */
  class?: string;
  /** What heads the screen. */
  intro?: ComponentChildren;
  /** The cards, and whatever is pressed to play them. */
  table: ComponentChildren;
  /** What can wait, such as the list of moves. */
  beside?: ComponentChildren;
  /** The sentence, and all that goes with it. */
  children: ComponentChildren;
}

/** One screen: the sentence, the cards and the next action. The cards take what room is left. */
export function Stage(props: Props): JSX.Element {
  return (
    <div class={`cw-stage ${props.class ?? ""}`}>
      {props.intro && <Pane class="cw-intro">{props.intro}</Pane>}
      <Pane class="cw-words">{props.children}</Pane>
      <div class="cw-top">{props.table}</div>
      <Pane class="cw-rest">{props.beside}</Pane>
    </div>
  );
}
