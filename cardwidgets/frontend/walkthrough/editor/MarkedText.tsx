/** A plain text box over a copy of its lines, which carries their numbers and marks. */

import type { JSX, RefObject } from "preact";

interface Props {
  box: RefObject<HTMLTextAreaElement | null>;
  text: string;
  marked: number[];
  describedBy: string;
  onType(text: string, line: number): void;
  /** The cursor may have moved. */
  onMove(): void;
}

export function MarkedText({ box, text, marked, describedBy, onType, onMove }: Props): JSX.Element {
  return (
    <div class="cw-marked-text">
      <div>
        <div aria-hidden="true" translate={false}>
          {text.split("\n").map((line, at) => (
            <div key={at} dir="ltr" class={marked.includes(at + 1) ? "cw-slip" : undefined}>
              {line || " "}
            </div>
          ))}
        </div>
        <textarea
          ref={box}
          dir="ltr"
          aria-label="Walkthrough text"
          aria-describedby={describedBy}
          aria-invalid={marked.length > 0}
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          data-lm-suppress-shortcuts="true"
          value={text}
          onInput={({ currentTarget }) => onType(currentTarget.value, lineOf(currentTarget))}
          onClick={onMove}
          onKeyUp={onMove}
        />
      </div>
    </div>
  );
}

/** The cursor's line, counted from 1. */
export function lineOf(box: HTMLTextAreaElement): number {
  return box.value.slice(0, box.selectionStart).split("\n").length;
}

export function goToLine(box: HTMLTextAreaElement, line: number): void {
  const end = box.value.split("\n", line).join("\n").length;
  box.focus({ preventScroll: true });
  box.setSelectionRange(end, end);
  box.previousElementSibling?.children[line - 1]?.scrollIntoView({ block: "nearest" });
}

/** After the page that the cursor is in, or at the end if the cursor has not been placed. */
export function insertPage(box: HTMLTextAreaElement, page: string): void {
  const { value, selectionStart } = box;
  const next = selectionStart > 0 ? value.indexOf("\n## ", selectionStart) + 1 : 0;
  const at = next || value.length;
  const gap = "\n".repeat(2 - (/\n{0,2}$/.exec(value.slice(0, at).slice(-2))?.[0].length ?? 0));
  box.focus({ preventScroll: true });
  box.setSelectionRange(at, at);
  // Unlike setting the value, this can be undone with Ctrl+Z.
  document.execCommand("insertText", false, gap + page + (next ? "\n" : ""));
  const end = at + gap.length + page.length - 1;
  box.setSelectionRange(end, end);
  box.dispatchEvent(new Event("input")); // Now that the cursor is in the new page.
  requestAnimationFrame(() => goToLine(box, lineOf(box)));
}
