/** A walkthrough, a page at a time. Next and Page Down are the same, and get through all of it. */

import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../shared/controls/Button";
import { answering, type Keys } from "../shared/shell/keys";
import { useProjector } from "../shared/shell/presenting";
import { Shell } from "../shared/shell/Shell";
import { KeptWork } from "../shared/work/KeptWork";
import { walkHand } from "../tennis/Hand";
import { GuestHost, type Overlays } from "./guestHost";
import { Menu, Progress } from "./Menu";
import { kindOf, Page } from "./Page";
import { workOf } from "./results";
import { type WalkHost, type Walking, walkingOf } from "./walking";
import "./walkthrough.css";

const WITHOUT_KERNEL = "You can still go through the pages, and download your results.";

export function Walkthrough({ host }: { host: WalkHost }): JSX.Element {
  const walking = walkingOf(host);
  const { page, place, link } = walking;
  const { title } = host.get("_scene");
  const work = workOf(walking);
  const [menu, setMenu] = useState(false);
  const [, redraw] = useState<object>();
  const marker = useRef<HTMLDivElement>(null);
  const guests = host.get("_guests");
  const overlays = useMemo((): Overlays => ({}), [guests, host.get("_work_id")]);
  const guest = useMemo(
    () => guests[place.page] && new GuestHost(host, place.page, overlays, () => redraw({})),
    [overlays, place.page],
  );

  useEffect(() => setMenu(false), [walking.key]);
  // On a small screen the button that turned the page may lie far below its top.
  useEffect(() => {
    const isInUse = marker.current?.closest(".cardwidgets:focus-within") && !host.get("_editing");
    if (isInUse) marker.current?.scrollIntoView({ block: "nearest" });
  }, [place.page, page?.block?.kind === "quiz" && walking.question]);

  const projected = (): boolean => !!marker.current?.closest(".cw-projector");
  const next = (): void => walking.next(projected());
  const previous = (): void => walking.previous(projected());
  const onKey = (event: KeyboardEvent): boolean => {
    const keys: Keys = { PageDown: next, PageUp: previous };
    if (menu) keys.Escape = () => setMenu(false);
    // A held key must not play on. Arrows belong to the cards while there are any to choose.
    if (event.repeat && event.key === "Enter") return true;
    if (link.asks && page?.block?.kind === "tennis" && walkHand(event)) return true;
    if (!link.asks && !guest && !event.repeat) {
      Object.assign(keys, { ArrowRight: next, ArrowLeft: previous });
    }
    return answering(keys)(event);
  };
  const controls = (
    <>
      <Button icon="previous" short off={place.page + place.step === 0} onClick={previous}>
        Previous
      </Button>
      <Next walking={walking} onClick={next} />
      <Progress walking={walking} />
      <Button icon="menu" short expanded={menu} onClick={() => setMenu(!menu)}>
        Menu
      </Button>
    </>
  );
  const picks = page?.block?.kind === "fourcard" && page.block.steps[place.step]?.pick;
  return (
    <Shell
      host={host}
      name={title}
      kind={`cw-walk ${kindOf(page, guests[place.page])}`}
      controls={controls}
      withoutKernel={WITHOUT_KERNEL}
      onKey={onKey}
      claims={picks ? "1234" : ""}
    >
      <div ref={marker} class="cw-walk-top">
        {menu && <Menu walking={walking} work={work} onClose={() => setMenu(false)} />}
        <KeptWork host={host} {...work.kept} />
      </div>
      <Page walking={walking} work={work} guest={guest} />
    </Shell>
  );
}

/** At a desk the page has its own button to press, so only on a projector does this stand out. */
function Next({ walking: { page }, onClick }: { walking: Walking; onClick(): void }): JSX.Element {
  const asks = page?.links.some((link) => link.asks || link.polls);
  return (
    <Button icon="next" primary={useProjector()} once={asks} off={!page} onClick={onClick}>
      Next
    </Button>
  );
}
