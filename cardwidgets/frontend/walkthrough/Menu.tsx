/** How far there is to go, and the one menu that holds whatever the moment does not need. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { naming } from "../quiz/Progress";
import { DownloadResults, WhoseTurn } from "../quiz/Whose";
import { Button } from "../shared/controls/Button";
import { Open } from "../shared/controls/Files";
import { asQuiz, type Work } from "./results";
import { mainStep, type Walking } from "./walking";

/** It counts pages. A count of steps would tell where a rally ends. */
export function Progress({ walking }: { walking: Walking }): JSX.Element {
  const { page, pages, place } = walking;
  const step = mainStep(walking);
  const done = (place.page + (page ? step / (page.last + 1) : 0)) / pages.length;
  return (
    <p class="cw-walk-progress" style={{ "--share": `${100 * done}%` }}>
      {page ? `Page ${place.page + 1} of ${pages.length}` : "The end"}
    </p>
  );
}

interface Props {
  walking: Walking;
  work: Work;
  onClose(): void;
}

export function Menu({ walking, work, onClose }: Props): JSX.Element {
  const { host, pages, place } = walking;
  const turnTo = (page: number): void => {
    walking.turnTo(page);
    onClose();
  };
  const edit = (): void => {
    host.set({ _editing: !host.get("_editing") });
    onClose();
  };
  return (
    <div class="cw-walk-menu">
      <b>{host.get("_scene").title}</b>
      <ol aria-label="Pages">
        {[...pages.map(({ heading }) => heading), "The end"].map((heading, number) => (
          <li key={number}>
            <button
              type="button"
              aria-current={number === place.page ? "step" : undefined}
              onClick={() => turnTo(number)}
            >
              {heading}
            </button>
          </li>
        ))}
      </ol>
      <div class="cw-row">
        {work.entries.length > 0 && (
          <>
            <DownloadResults {...naming(asQuiz(host))} file={work.file}>
              Download
            </DownloadResults>
            <Open onFile={(data) => void work.open(data).then((done) => done && onClose())} />
          </>
        )}
        <StartAgain work={work} onDone={onClose} />
        {!host.offline && (
          <Button expanded={host.get("_editing")} onClick={edit}>
            {host.get("_editor").button}
          </Button>
        )}
      </div>
    </div>
  );
}

export function StartAgain({ work, onDone }: { work: Work; onDone?(): void }): JSX.Element {
  const [sure, setSure] = useState(false);
  const restart = (name?: string): void => {
    work.restart(name);
    onDone?.();
  };
  if (!sure) {
    const answered = work.entries.some(({ done }) => done);
    return (
      <Button key="unsure" icon="undo" once onClick={() => (answered ? setSure(true) : restart())}>
        Start again
      </Button>
    );
  }
  return <WhoseTurn onStart={restart} onCancel={() => setSure(false)} />;
}
