/** A page that shows one of the other widgets, and keeps that widget in step with the clicker. */

import type { FunctionComponent, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Lab } from "../fourcard/lab/Lab";
import { Table } from "../fourcard/table/Table";
import type {
  CompareBlock,
  MapBlock,
  OddsBlock,
  PlayBlock,
  PuzzleBlock,
  WidgetTraits,
} from "../scenes";
import { Button } from "../shared/controls/Button";
import type { GuestHost } from "../shared/host/guest";
import { Pane } from "../shared/shell/Pane";
import { useProjector } from "../shared/shell/presenting";
import { GuestContext } from "../shared/shell/Shell";
import { Comparer } from "../tennis/comparer/Comparer";
import { Caption } from "../tennis/Headlined";
import { HierarchyMap } from "../tennis/map/HierarchyMap";
import { Puzzle } from "../tennis/puzzle/Puzzle";
import { TennisTable } from "../tennis/table/TennisTable";
import { Onward } from "./Onward";
import type { Pager, WalkHost } from "./pager";

type Questions = Partial<Pick<WidgetTraits, "_answers" | "_votes">>;

/** By bundle. `kind` is the class that its styles are under. */
export const GUESTS: Record<
  string,
  { View: FunctionComponent<{ host: GuestHost }>; kind: string }
> = {
  comparer: { View: Comparer, kind: "cw-comparer" },
  "hierarchy-map": { View: HierarchyMap, kind: "cw-map" },
  "odds-lab": { View: Lab, kind: "cw-lab" },
  court: { View: TennisTable, kind: "cw-rally" },
  puzzle: { View: Puzzle, kind: "cw-rally" },
  "fourcard-table": { View: Table, kind: "cw-fourcard" },
};

/** Whether a page's widget is a puzzle whose end is not yet on show. */
export function isUnsolved(guest: GuestHost | undefined): boolean {
  return guest?.bundle === "puzzle" && guest.get("_scene").stage !== "solved";
}

interface Props<B> {
  pager: Pager;
  block: B;
  guest: GuestHost;
}

export function Guest(
  props: Omit<Props<CompareBlock | OddsBlock | MapBlock | PlayBlock | PuzzleBlock>, "guest"> & {
    guest?: GuestHost;
  },
): JSX.Element | null {
  const { pager, block, guest } = props;
  if (block.kind === "puzzle" && block.problem) return <p class="cw-walk-words">{block.problem}</p>;
  if (!guest && !pager.host.offline) return <p class="cw-walk-words">Setting out the cards…</p>;
  if (!guest) return block.kind === "play" ? <NoPython host={pager.host} /> : null;
  guest.kernel = pager.host.kernel;
  if (block.kind === "play" || block.kind === "puzzle") return <Shown guest={guest} bar />;
  if (block.kind === "map") return <Tour pager={pager} block={block} guest={guest} />;
  if (block.kind === "odds") return <Odds pager={pager} block={block} guest={guest} />;
  return <Compare pager={pager} block={block} guest={guest} />;
}

function Shown({ guest, bar = false }: { guest: GuestHost; bar?: boolean }): JSX.Element {
  const View = GUESTS[guest.bundle]?.View;
  return (
    <GuestContext.Provider value={{ bar }}>
      {View && <View key={guest.view} host={guest} />}
    </GuestContext.Provider>
  );
}

/** The guess is the walkthrough's own question. Shots that are typed afterwards ask nothing. */
function Compare({ pager, block, guest }: Props<CompareBlock>): JSX.Element {
  const { guess, link } = pager;
  const { shots, marks, caption } = block;
  const key = shots.join("|");
  const changed = `${guest.get("first")}|${guest.get("second")}` !== key;
  useLayoutEffect(() => {
    if (link.asks && changed) guest.set({ first: shots[0], second: shots[1] });
  }, [link.asks]);

  const { answer } = guess;
  guest.lent = {
    reveal: changed && !link.asks,
    _answers: { [key]: typeof answer === "number" ? marks.indexOf(answer) : answer },
    _votes: { [key]: marks.map((mark) => guess.votes[mark] ?? 0) },
  };
  guest.onSet = ({ _answers, _votes }: Questions): void => {
    const [choice, votes] = [_answers?.[key], _votes?.[key]];
    if (choice !== undefined) guess.give(typeof choice === "number" ? marks[choice] : undefined);
    if (votes) guess.vote(marks.map((_, mark) => votes[marks.indexOf(mark)] ?? 0));
  };
  return (
    <>
      <Shown guest={guest} />
      {caption && !link.asks && !changed && (
        <Pane class="cw-walk-caption">
          <Caption text={caption} />
        </Pane>
      )}
    </>
  );
}

/** Guess, try it, and see the exact odds. The lab's own buttons move through the same steps. */
function Odds({ pager, block: { rounds }, guest }: Props<OddsBlock>): JSX.Element {
  const { step } = pager.place;
  const stepOf = (answers: Questions["_answers"] = {}): number =>
    "exact" in answers ? 2 : Math.min(1, Object.keys(answers).length);
  useLayoutEffect(() => {
    const answers = guest.get("_answers");
    if (stepOf(answers) === step) return;
    const { exact: _, ...guesses } = answers;
    const tried = { class: "shown", ...guesses };
    guest.set({ _answers: [{}, tried, { ...tried, exact: "shown" }][step], _tab: 0 });
    if (step > 0 && !guest.get("_run").history.length) void guest.request("play", { rounds });
  }, [step]);
  guest.onSet = ({ _answers }: Questions): void => {
    if (_answers && stepOf(_answers) !== step) pager.go(stepOf(_answers));
  };
  return <Shown guest={guest} bar />;
}

/** On a projector each arrow stays hidden until the class has voted on it. */
function Tour({ pager, block: { topic, arrows }, guest }: Props<MapBlock>): JSX.Element {
  const { place, poll } = pager;
  const projector = useProjector();
  const predict = projector && arrows.length > 1;
  const keyOf = (arrow = ""): string => `${guest.get("_variant")}|${arrow}`;
  useLayoutEffect(() => {
    const known = arrows.slice(1, place.step + (poll.answer === undefined ? 0 : 1));
    const old = guest.get("_answers");
    // Python forgets the answers when this changes, so it goes first.
    if (predict !== guest.get("predict")) guest.set({ predict });
    guest.set({
      _topic: topic,
      _arrow: arrows[place.step],
      _answers: Object.fromEntries(known.map((a) => [keyOf(a), old[keyOf(a)] ?? "shown"])),
    });
  }, [place.step, poll.answer, predict]);
  guest.onSet = ({ _answers }: Questions): void => {
    const answer = _answers?.[keyOf(arrows[place.step])];
    if (answer !== undefined && poll.answer === undefined) poll.give();
  };
  return <Shown guest={guest} />;
}

function NoPython({ host }: { host: WalkHost }): JSX.Element {
  const address = host.get("_play_at");
  return (
    <div class="cw-top cw-walk-onward">
      {address ? (
        <Button primary once takesFocus icon="cards" onClick={() => location.assign(address)}>
          Play a real game
        </Button>
      ) : (
        <p>
          A real game needs Python, which this page does not have. Open this walkthrough in a
          notebook, or play with real cards.
        </p>
      )}
      <Onward host={host} />
    </div>
  );
}
