/** A face-down card that is picked by dragging it to the middle, by a tap, or by a key. */

import type { ComponentChildren, JSX, RefObject } from "preact";
import { useRef } from "preact/hooks";

/** A finger that moves less than this, in pixels, meant to tap. */
const WOBBLE = 8;

interface Props {
  label: string;
  /** Where it must be dropped. */
  target: RefObject<HTMLElement | null>;
  takesFocus: boolean;
  /** It settles once Python has answered. */
  onPick(dropped: boolean): Promise<unknown>;
  children: ComponentChildren;
}

function overlap(one: DOMRect, other: DOMRect): boolean {
  const [x, y] = [one.x + one.width / 2, one.y + one.height / 2];
  const reach = one.height / 3;
  return x > other.left && x < other.right && y > other.top - reach && y < other.bottom + reach;
}

export function Pickable({ label, target, takesFocus, onPick, children }: Props): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const grip = useRef<{ x: number; y: number }>(undefined);
  const dragged = useRef(false);

  const isOver = (): boolean => {
    const [card, middle] = [button.current, target.current];
    return (
      !!card && !!middle && overlap(card.getBoundingClientRect(), middle.getBoundingClientRect())
    );
  };
  const hold = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    grip.current = { x: event.clientX, y: event.clientY };
    dragged.current = false;
    button.current?.setPointerCapture(event.pointerId);
  };
  const move = (event: PointerEvent): void => {
    if (!grip.current || !button.current) return;
    const [x, y] = [event.clientX - grip.current.x, event.clientY - grip.current.y];
    dragged.current ||= Math.hypot(x, y) > WOBBLE;
    if (!dragged.current) return;
    button.current.style.translate = `${x}px ${y}px`;
    target.current?.classList.toggle("cw-over", isOver());
  };
  const letGo = (): void => {
    grip.current = undefined;
    button.current?.style.removeProperty("translate");
    target.current?.classList.remove("cw-over");
  };
  const drop = (): void => {
    const picked = grip.current && dragged.current && isOver();
    grip.current = undefined;
    // It waits where it was dropped, and goes back only if the pick is refused.
    if (picked) void onPick(true).then(letGo);
    else letGo();
  };
  const click = (event: MouseEvent): void => {
    const byKey = event.detail === 0;
    if (byKey || (event.detail === 1 && !dragged.current)) void onPick(false);
  };
  const walk = (event: KeyboardEvent): void => {
    const neighbour = {
      ArrowLeft: button.current?.previousElementSibling,
      ArrowRight: button.current?.nextElementSibling,
    }[event.key];
    if (!(neighbour instanceof HTMLElement)) return;
    event.preventDefault();
    neighbour.focus();
  };
  return (
    <button
      ref={button}
      type="button"
      class="cw-pickable"
      aria-label={label}
      data-takes-focus={takesFocus || undefined}
      onPointerDown={hold}
      onPointerMove={move}
      onPointerUp={drop}
      onPointerCancel={letGo}
      onClick={click}
      onKeyDown={walk}
    >
      {children}
    </button>
  );
}
