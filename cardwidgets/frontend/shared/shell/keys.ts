/** What a key does. A clicker's two keys work everywhere, and the rest only outside a box. */

type Action = () => unknown;
export type Keys = Record<string, Action | undefined>;

/** A clicker sends these for "on" and "back". */
export function isClicker({ key }: KeyboardEvent): boolean {
  return key === "PageDown" || key === "PageUp";
}

/** Whether a key was typed where it already means something. An empty vote takes only digits. */
export function isTyping({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches(".cw-vote:placeholder-shown")) return /\d/.test(key);
  return target.matches("input, select, textarea");
}

function isAsking(event: Event): boolean {
  return (event.currentTarget as Element).querySelector("[data-asking]") !== null;
}

/** A key that is held down stops at a question or its answer. A clicker's never repeats. */
export function isHeldTooLong(event: KeyboardEvent): boolean {
  if (!event.repeat) return false;
  const writes = isTyping(event) && (event.target as HTMLInputElement).type !== "range";
  return isClicker(event) || (!writes && isAsking(event));
}

/** Nor may the second click of a double click close a question, or leave its answer. */
export function dropSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest("button") || !isAsking(event)) return;
  event.preventDefault();
  event.stopPropagation();
}

/** While votes are being taken, a digit that is typed beside the boxes goes into the first. */
export function catchStrayVote(event: KeyboardEvent): void {
  const box = (event.currentTarget as Element).querySelector<HTMLElement>(".cw-vote");
  if (!box || !/^\d$/.test(event.key) || isTyping(event) || event.ctrlKey || event.metaKey) return;
  event.stopPropagation();
  box.focus();
}

/** Letters are listed in lower case. */
export function actionFor(event: KeyboardEvent, keys: Keys): Action | undefined {
  if (isTyping(event) && !isClicker(event)) return undefined;
  return keys[event.key] ?? keys[event.key.toLowerCase()];
}

/** An `onKey` for `Shell`. */
export function answering(keys: Keys): (event: KeyboardEvent) => boolean {
  return (event) => {
    const action = actionFor(event, keys);
    action?.();
    return action !== undefined;
  };
}

/** On and back, by clicker or by arrow. */
export function onAndBack(next: Action, previous: Action): Keys {
  return { PageDown: next, ArrowRight: next, PageUp: previous, ArrowLeft: previous };
}

/** An `onKeyDown` for a box. Shift+Enter still runs the cell. */
export function onEnter(action: Action): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault(); // Or the same key would press whatever takes the focus next.
    action();
  };
}
