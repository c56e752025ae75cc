/** A page's heading and prose, around whichever block it has. */

import type { ComponentChildren, JSX } from "preact";
import type { Results } from "../quiz/results";
import type { GuestScene, PageScene } from "../scenes";
import type { GuestHost } from "../shared/host/guest";
import { Pane } from "../shared/shell/Pane";
import { RuleSheet } from "../shared/shell/RuleSheet";
import { Choice, QuizQuestion } from "./Choice";
import { Counting } from "./Counting";
import { Ending } from "./Ending";
import { GUESTS, Guest, isUnsolved } from "./Guest";
import { mainStep, type Pager } from "./pager";
import { Rounds } from "./Rounds";
import { Script } from "./Script";

/** The blocks whose words stand beside their cards, where there is room. */
const BESIDE = ["tennis", "fourcard", "compare", "map", "play", "puzzle"];
const KINDS: Record<string, string> = {
  tennis: "cw-rally",
  fourcard: "cw-fourcard",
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
  /** What stands above the heading. */
  children?: ComponentChildren;
}

export function Page(props: Props): JSX.Element {
  const { pager } = props;
  const { page, place, link, host } = pager;
  const kind = page ? (page.block?.kind ?? "prose") : "end";
  const isBeside = BESIDE.includes(kind) && (!["play", "puzzle"].includes(kind) || props.guest);
  const looks = `${isBeside ? "" : " cw-upright"}${link.asks ? " cw-walk-asks" : ""}`;
  return (
    <div class={`cw-stage cw-walk-page cw-walk-${kind}${looks}`}>
      <Pane class="cw-intro">
        {props.children}
        {/* It stays mounted, so that each new page is announced. */}
        <div class="cw-walk-intro" aria-live="polite">
          <h2>{page?.heading ?? host.get("_scene").title}</h2>
          <Prose html={page?.before} />
        </div>
      </Pane>
      <Counting pager={pager}>
        <Block key={`${props.run} ${place.page}`} {...props} />
      </Counting>
      {isAnswered(pager) && !isUnsolved(props.guest) && page?.after && (
        <Pane class="cw-after">
          <Prose html={page.after} />
        </Pane>
      )}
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
    case "rules":
      return <RuleSheet html={pager.host.get("_rule_sheets")[pager.page?.sheet ?? ""]} />;
    default:
      return <Guest pager={pager} block={block} guest={guest} />;
  }
}
