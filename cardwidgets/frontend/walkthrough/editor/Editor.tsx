/** The editor. It stands beside the walkthrough, which is its preview. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useOwnKeys } from "../../hosts/shortcuts";
import type { WalkthroughTraits } from "../../scenes";
import { Button } from "../../shared/controls/Button";
import { Open } from "../../shared/controls/Files";
import { Select } from "../../shared/controls/Select";
import { SiteLink } from "../../shared/controls/SiteLink";
import type { Host } from "../../shared/host/host";
import { useUniqueId } from "../../shared/host/ids";
import { Bar } from "../../shared/shell/Bar";
import { Walkthrough } from "../Walkthrough";
import { type Draft, useDraft } from "./draft";
import { goToLine, insertPage, lineOf, MarkedText } from "./MarkedText";
import "./editor.css";

interface Props {
  host: Host<WalkthroughTraits>;
}

export function WithEditor({ host }: Props): JSX.Element {
  // Held here, so that closing the editor loses nothing that Python has yet to hear.
  const draft = useDraft(host);
  return (
    <>
      {host.get("_editing") && <Editor host={host} draft={draft} />}
      <Walkthrough host={host} draft={draft} />
    </>
  );
}

function Editor({ host, draft }: Props & { draft: Draft }): JSX.Element {
  const { slips, status, examples, stops, actions } = host.get("_editor");
  const root = useRef<HTMLDivElement>(null);
  const bar = useRef<HTMLDivElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const [example, setExample] = useState(examples[1]?.value ?? "");
  const statusId = useUniqueId();
  useOwnKeys(bar);

  useLayoutEffect(() => {
    const both = root.current?.parentElement;
    both?.classList.add("cardwidgets-editing");
    box.current?.setSelectionRange(0, 0);
    if (both?.contains(document.activeElement)) box.current?.focus({ preventScroll: true });
    return () => both?.classList.remove("cardwidgets-editing");
  }, []);

  const follow = (): void => {
    if (!box.current || draft.unchecked || slips.length > 0) return;
    const line = lineOf(box.current);
    const { page = 0, step = 0 } = stops.filter((stop) => stop.line <= line).at(-1) ?? {};
    if (page === host.get("page") && step === host.get("_place").step) return;
    host.set({ page, _place: { page, step } });
  };
  const done = (): void => {
    void draft.check();
    // A narrow page hides the preview, which could then not take the focus.
    root.current?.parentElement?.classList.remove("cardwidgets-editing");
    (root.current?.nextElementSibling as HTMLElement | null)?.focus({ preventScroll: true });
    host.set({ _editing: false });
  };

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a size container everywhere
    <div
      ref={root}
      class="cardwidgets cw-editor"
      role="group"
      aria-label="Editor"
      data-lm-suppress-shortcuts="true"
      onKeyDown={(event) => event.key === "Tab" || event.stopPropagation()}
    >
      <div ref={bar}>
        <Bar
          {...{ host, actions }}
          name="Editor"
          files={{ draft: draft.text }}
          handlers={{
            link: <SiteLink host={host} prepare={() => draft.check()} />,
            done: { onClick: done },
            open: <Open onFile={draft.open} />,
          }}
        />
        <div class="cw-row">
          <Select label="Example" options={examples} value={example} onChange={setExample} />
          <Button icon="add" once onClick={() => box.current && insertPage(box.current, example)}>
            Insert
          </Button>
        </div>
      </div>
      <MarkedText
        box={box}
        text={draft.text}
        marked={slips.map(({ line }) => line)}
        describedBy={statusId}
        onType={draft.type}
        onMove={follow}
      />
      <div class="cw-slips" id={statusId} aria-live="polite">
        <p class={slips.length > 0 ? "cw-wrong" : "cw-right"}>{status}</p>
        {slips.map(({ line, cause }) => (
          <button
            key={`${line} ${cause}`}
            type="button"
            data-lm-suppress-shortcuts="true"
            onClick={() => box.current && goToLine(box.current, line)}
          >
            <b>Line {line}:</b> {cause}
          </button>
        ))}
      </div>
    </div>
  );
}
