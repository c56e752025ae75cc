/**
 * What all our text needs, whatever language it is read in. Importing this file sets it up.
 *
 * A browser's translator swaps each text node for elements of its own, and Preact would go on
 * updating the node that has gone. So text is always the whole `textContent` of an element.
 */

import { type ComponentChildren, Fragment, h, options, toChildArray, type VNode } from "preact";

type Props = { children?: ComponentChildren; textContent?: string; dir?: string };

/** In SVG, Preact would set `textContent` as an attribute. These are made anew instead. */
const DRAWN = ["text", "tspan", "title"];
const TYPED_IN = ["input", "textarea"];
/** Python isolates a name in one of our sentences: see `core/words.py`. */
const NAMES = /\u2068.*?\u2069/g;
const RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;

export const directionOf = (text: string): "rtl" | undefined =>
  RIGHT_TO_LEFT.test(text.replace(NAMES, "")) ? "rtl" : undefined;

/** Neighbouring pieces of text become one, so that a translator sees whole phrases. */
function joined(children: ComponentChildren[]): ComponentChildren[] {
  const runs: ComponentChildren[] = [];
  for (const child of children) {
    const piece = typeof child === "number" ? String(child) : child;
    const last = runs.at(-1);
    if (typeof piece !== "string") runs.push(Array.isArray(piece) ? joined(piece) : piece);
    // Every child keeps its place, by which Preact tells it from its neighbours.
    else if (typeof last === "string") runs.splice(-1, 1, null, last + piece);
    else runs.push(piece);
  }
  return runs;
}

function wrapped(child: ComponentChildren): ComponentChildren {
  if (Array.isArray(child)) return child.map(wrapped);
  return typeof child === "string" && child.trim() ? h("span", { class: "cw-text" }, child) : child;
}

options.vnode = (vnode: VNode<Props>): void => {
  const { type, props } = vnode;
  if (typeof type !== "string" && type !== Fragment) return;
  if (TYPED_IN.includes(type as string)) props.dir ??= "auto";
  if (props.children == null) return;
  const pieces = toChildArray(props.children);
  if (DRAWN.includes(type as string)) {
    vnode.key = `${vnode.key} ${pieces.join("")}`;
  } else if (
    type !== Fragment &&
    pieces.length &&
    pieces.every((piece) => typeof piece !== "object")
  ) {
    props.textContent = pieces.join("");
    props.dir ??= directionOf(props.textContent);
    props.children = undefined;
  } else {
    const { children } = props;
    props.children = wrapped(Array.isArray(children) ? joined(children) : joined([children])[0]);
  }
};
