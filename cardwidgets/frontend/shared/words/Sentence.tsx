import type { ComponentChildren, JSX } from "preact";

interface Props {
  children: ComponentChildren;
  /** What stands beside the sentence but is not announced with it, such as "Why?". */
  aside?: ComponentChildren;
}

/** The one sentence that says what just happened and why. Keep it mounted, so it is announced. */
export function Sentence({ children, aside }: Props): JSX.Element {
  return (
    <div class="cw-sentence">
      {aside}
      <p role="status">{children}</p>
    </div>
  );
}
