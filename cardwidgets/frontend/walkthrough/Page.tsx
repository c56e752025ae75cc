/** A page's heading and prose, around whichever block it has. */

import type { JSX } from "preact";
import type { Results } from "../quiz/results";
import type { GuestScene, PageScene } from "../scenes";
import { Button } from "../shared/controls/Button";
import { useProjector } from "../shared/shell/presenting";
import { Choice, QuizQuestion } from "./Choice";
import { Counting } from "./Counting";
import { Ending } from "./Ending";
import { GUESTS, Guest } from "./Guest";
import type { GuestHost } from "./guestHost";
import { mainStep, type Pager } from "./pager";
import { Rounds } from "./Rounds";
import { Script } from "./Script";

const KINDS: Record<string, string> = {
  tennis: "cw-rally cw-walk-table",
  fourcard: "cw-fourcard cw-walk-table",
  quiz: "cw-quiz",
  choice: "cw-quiz",
};

/** The classes under which the styles of the page's block are found. */
export function kindOf(page: PageScene | undefined, guest: GuestScene | undefined): string {
  if (!page) return "cw-quiz";
  return GUESTS[guest?.bundle ?? ""]?.kind ?? KINDS[page.block?.kind ?? ""] ?? "";
}

interface Props {
  pager: Pager;
  results: Results;
  /** It changes when the walkthrough starts afresh. */
  run: string;
  guest: GuestHost | undefined;
}

export function Page(props: Props): JSX.Element {
  const { pager } = props;
  const { page, place, link, host } = pager;
  return (
    <div
      class={`cw-walk-page cw-walk-${page ? (page.block?.kind ?? "prose") : "end"}${link.asks ? " cw-walk-asks" : ""}`}
    >
      {/* It stays mounted, so that each new page is announced. */}
      <div class="cw-walk-intro" aria-live="polite">
        <h2>{page?.heading ?? host.get("_scene").title}</h2>
        <Prose html={page?.before} />
      </div>
      <Counting pager={pager}>
        <Block key={`${props.run} ${place.page}`} {...props} />
      </Counting>
      <Prose html={isAnswered(pager) ? page?.after : undefined} />
      <Onward pager={pager} />
    </div>
  );
}

/** What follows a block may well give its answers, so it waits for the last of them. */
function isAnswered(pager: Pager): boolean {
  const { page } = pager;
  return !page?.links.slice(mainStep(pager), page.last + 1).some(({ asks }) => asks);
}

/** Python has made this HTML safe: see `walkthrough/prose.py`. */
function Prose({ html }: { html: string | undefined }): JSX.Element | null {
  if (!html) return null;
  return <div class="cw-walk-words" dir="auto" dangerouslySetInnerHTML={{ __html: html }} />;
}

function Block({ pager, results, guest }: Props): JSX.Element | null {
  const block = pager.page?.block;
  if (block === undefined) return <Ending pager={pager} results={results} />;
  if (block === null) return null;
  switch (block.kind) {
    case "tennis":
      return <Script pager={pager} scene={block} />;
    case "fourcard":
      return <Rounds pager={pager} scene={block} />;
    case "choice":
      return <Choice pager={pager} block={block} />;
    case "quiz":
      return <QuizQuestion pager={pager} />;
    default:
      return <Guest pager={pager} block={block} guest={guest} />;
  }
}

/** Next again, where the reading ends. A table has its own, and a projector has the clicker. */
function Onward({ pager }: { pager: Pager }): JSX.Element | null {
  const { host, page, link } = pager;
  const kind = page?.block?.kind;
  const plays = kind === "play" && (!host.offline || host.get("_play_at"));
  const hasOwn = kind === "tennis" || kind === "fourcard" || plays;
  if (useProjector() || !page || link.asks || hasOwn) return null;
  return (
    <div class="cw-row cw-walk-onward">
      <Button primary once takesFocus onClick={() => pager.next(false)}>
        Go on
      </Button>
    </div>
  );
}
