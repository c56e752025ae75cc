import type { HTMLAttributes, JSX } from "preact";
import { useRef } from "preact/hooks";
import { useSize } from "../sizes";

/** A part of the screen that scrolls if it must, and is then a stop for Tab. */
export function Pane(props: HTMLAttributes<HTMLDivElement>): JSX.Element {
  const pane = useRef<HTMLDivElement>(null);
  const mark = (element: HTMLElement): void => {
    if (element.scrollHeight > element.clientHeight) element.tabIndex = 0;
    else if (element !== document.activeElement) element.removeAttribute("tabindex");
  };
  useSize(pane, mark, props);
  return <div {...props} ref={pane} class={`cw-pane ${props.class}`} />;
}
