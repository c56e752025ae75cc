import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CoverScene } from "../../scenes";
import { Button } from "./Button";

/** Longer than the gap between the two taps of a double tap. */
const SETTLING_MS = 600;

/**
 * Draw this in place of a secret, never over it. Only a fresh, separate press lifts it: the focus
 * comes to its words and not to its button, and the button waits a moment.
 */
export function Cover({ cover, onReady }: { cover: CoverScene; onReady(): void }): JSX.Element {
  const [settled, setSettled] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(cover.words), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [cover.words]);
  return (
    <div class="cw-actions cw-cover">
      <p tabIndex={-1} data-takes-focus>
        {cover.words}
      </p>
      <Button primary once off={settled !== cover.words} onClick={onReady}>
        {cover.button}
      </Button>
    </div>
  );
}
