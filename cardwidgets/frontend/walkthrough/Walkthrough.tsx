/** A walkthrough, a page at a time. Next and Page Down are the same, and get through all of it. */

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useResults } from "../quiz/results";
import { DownloadResults, NameBox, StartAgain } from "../quiz/Whose";
import { Button } from "../shared/controls/Button";
import { FileNote } from "../shared/controls/FileNote";
import { Open } from "../shared/controls/Files";
import { GuestHost, type Overlays } from "../shared/host/guest";
import { randomId } from "../shared/host/ids";
import { answering, type Keys } from "../shared/shell/keys";
import { useProjector } from "../shared/shell/presenting";
import { Shell } from "../shared/shell/Shell";
import { walkHand } from "../tennis/Hand";
import { Contents, Progress } from "./Contents";
import type { Draft } from "./editor/draft";
import { isUnsolved } from "./Guest";
import { kindOf, Page } from "./Page";
import { type Pager, pagerOf, type WalkHost } from "./pager";
import { openResults, walkthroughWork } from "./work";
import "./walkthrough.css";

const START = { page: 0, _place: { page: 0, step: 0 } };

export function Walkthrough({ host, draft }: { host: WalkHost; draft: Draft }): JSX.Element {
  const pager = pagerOf(host);
  const { page, place, link } = pager;
  const [scene, quiz] = [host.get("_scene"), host.get("_quiz")];
  const results = useResults(host, { ...quiz, items: quiz.items.slice(0, scene.counted) }, START);
  // Whoever starts under a name must see it, and be able to say that it is not theirs.
  const isNamed = useRef(false);
  isNamed.current ||= results.name !== "";
  const run = useMemo(randomId, [scene, host.get("_work_id")]);
  const [, redraw] = useState<object>();
  const marker = useRef<HTMLDivElement>(null);
  const guests = host.get("_guests");
  const overlays = useMemo((): Overlays => ({}), [guests, run]);
  const guest = useMemo(
    () => guests[place.page] && new GuestHost(host, place.page, overlays, () => redraw({})),
    [overlays, place.page],
  );

  useLayoutEffect(() => {
    const root = marker.current?.closest(".cardwidgets");
    for (const pane of root?.querySelectorAll(".cw-pane[tabindex]") ?? []) pane.scrollTop = 0;
    // Enter follows the thing to do. Left on Next, it would make the learner's move for them.
    const isOnNext = document.activeElement?.matches(".cw-walk-next");
    if (!root?.matches(":focus-within:not(.cw-projector)") || !isOnNext || !link.asks) return;
    root.querySelector<HTMLElement>(".cw-body [data-takes-focus]")?.focus({ preventScroll: true });
  }, [pager.key]);

  const projected = (): boolean => !!marker.current?.closest(".cw-projector");
  const next = (): void => pager.next(projected());
  const previous = (): void => pager.previous(projected());
  const onKey = (event: KeyboardEvent): boolean => {
    const keys: Keys = { PageDown: next, PageUp: previous };
    // A held key must not play on. Arrows belong to the cards while there are any to choose.
    if (event.repeat && event.key === "Enter") return true;
    if (link.asks && page?.block?.kind === "tennis" && walkHand(event)) return true;
    if (!link.asks && !guest && !event.repeat) {
      Object.assign(keys, { ArrowRight: next, ArrowLeft: previous });
    }
    return answering(keys)(event);
  };
  const asks = results.entries.length > 0;
  const handlers = {
    previous: { off: place.page + place.step === 0, onClick: previous },
    next: <Next pager={pager} isSolving={isUnsolved(guest)} onClick={next} />,
    progress: <Progress pager={pager} />,
    contents: <Contents pager={pager} />,
    download: asks && <DownloadResults results={results} />,
    open: asks && <Open onFile={(data) => openResults(pager, results, data)} />,
    restart: <StartAgain results={results} />,
  };
  const picks = page?.block?.kind === "fourcard" && page.block.steps[place.step]?.pick;
  return (
    <Shell
      host={host}
      name={scene.title}
      kind={`cw-walk ${kindOf(page, guests[place.page])}`}
      handlers={handlers}
      sheet={(page?.block?.kind === "quiz" ? quiz.items[pager.question ?? -1]?.asked : page)?.sheet}
      place={pager.key}
      work={walkthroughWork(pager, results, draft)}
      withoutKernel={host.say("withoutKernel")}
      onKey={onKey}
      claims={picks ? "1234" : ""}
    >
      <div ref={marker}>
        <FileNote host={host} />
      </div>
      <Page {...{ pager, results, guest, run }}>
        {asks && place.page + place.step === 0 && isNamed.current && !host.get("_editing") && (
          <div class="cw-row cw-not-presented">
            <NameBox results={results} />
          </div>
        )}
      </Page>
    </Shell>
  );
}

/** It stands out unless the learner has something to do. On a projector the clicker does it all. */
function Next(props: { pager: Pager; isSolving: boolean; onClick(): void }): JSX.Element {
  const { pager, isSolving, onClick } = props;
  const { page, link, host } = pager;
  const asks = page?.links.some((each) => each.asks || each.polls);
  const isBusy =
    link.asks ||
    isSolving ||
    (page?.block?.kind === "play" && (!host.offline || host.get("_play_at")));
  const primary = useProjector() || !isBusy;
  return (
    <Button
      class="cw-walk-next"
      icon="next"
      once={asks}
      off={!page}
      takesFocus={!isBusy}
      {...{ primary, onClick }}
    >
      Next
    </Button>
  );
}
