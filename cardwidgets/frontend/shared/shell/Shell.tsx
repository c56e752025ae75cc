/** The frame of every widget. It has one height, and its bar is at the bottom, so that the controls never move. */

import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isForNotebook, useOwnKeys, useStrayKeys } from "../../hosts/shortcuts";
import { Button } from "../controls/Button";
import type { BaseTraits, Host } from "../host/host";
import { type KeptWork, type OwnWork, useKeptWork } from "../work/keeping";
import { KeptList, Offer } from "../work/Offers";
import { Bar, type Controls, type Handlers } from "./Bar";
import { useFocusKeptInside } from "./focus";
import { KernelNotice } from "./KernelNotice";
import { catchStrayVote, dropSecondClick, isClicker, isHeldTooLong } from "./keys";
import { ProjectorContext, usePresenting } from "./presenting";
import { RuleSheet } from "./RuleSheet";
import "./theme.css";
import "./shell.css";

interface Props<T extends BaseTraits> {
  host: Host<T>;
  /** What a screen reader calls the widget. */
  name: string;
  /** A class for the widget's own styles: `.cardwidgets.cw-comparer { … }`. */
  kind: string;
  /** For the actions that the view carries out itself. */
  handlers?: Handlers;
  /** For work that the view does with no kernel, in place of Python's account of it. */
  work?: OwnWork;
  /** The menu closes when this changes. */
  place?: string;
  /** Which of the widget's rule sheets holds just now, if not the first. */
  sheet?: string;
  /** On a walkthrough's page, it takes over the bar, since it has steps of its own. */
  leads?: boolean;
  /** What still works with no kernel, as a sentence. */
  withoutKernel?: string;
  /** Return true for a key that was used. Keys typed into a box come here too. */
  onKey?: (event: KeyboardEvent) => boolean;
  /** Keys that it takes while it is on screen, even before it has the focus. */
  claims?: string;
  children: ComponentChildren;
}

/** Set around a widget that stands on a walkthrough's page, which may leave its `bar` out. */
export const GuestContext = createContext<{ bar: boolean } | undefined>(undefined);

/** What stays the same while a desk, or a learner's page, turns from one widget to the next. */
export interface Around {
  above: ComponentChildren;
  presenting?: [boolean, () => void];
  /** It keeps the work in place of the widget's own keeper. */
  kept?: KeptWork;
}
export const AroundContext = createContext<Around | undefined>(undefined);

type Lent = Controls & { leads?: boolean };
/** How that widget hands its controls to the walkthrough's bar. */
const LendingContext = createContext((_lent?: Lent): void => {});

export function Shell<T extends BaseTraits>(props: Props<T>): JSX.Element {
  const guest = useContext(GuestContext);
  return guest ? <Frameless {...props} bar={guest.bar} /> : <Frame {...props} />;
}

/** The controls, and any offer of kept work. */
function useControls<T extends BaseTraits>(
  props: Props<T>,
  given?: KeptWork,
): [Controls, JSX.Element] {
  const { host, name, handlers = {}, place } = props;
  // A widget is given a keeper for its whole life or never, so the hooks keep their order.
  const kept = given ?? useKeptWork(host, props.work);
  const controlled = { host, handlers, files: kept.work.files };
  const more = kept.others.length > 0 && <KeptList kept={kept} />;
  const offer = <Offer kept={kept} {...controlled} />;
  return [{ ...controlled, name, place, more, actions: host.get("_actions") }, offer];
}

/** The walkthrough's frame wears this one's `kind`, and keeps the clicker for itself. */
function Frameless<T extends BaseTraits>(props: Props<T> & { bar: boolean }): JSX.Element {
  const { host, bar, leads, onKey, children } = props;
  const [controls, offer] = useControls(props);
  const lend = useContext(LendingContext);
  useLayoutEffect(() => lend({ ...controls, leads, ...(!bar && { actions: [] }) }));
  useLayoutEffect(() => () => lend(), []);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (isForNotebook(event) || isClicker(event) || event.defaultPrevented || event.altKey) return;
    if (isHeldTooLong(event) || onKey?.(event)) event.preventDefault();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the controls inside it
    <div style="display:contents" onKeyDown={onKeyDown}>
      <div class="cw-notices">
        {offer}
        <Problem host={host} />
      </div>
      {children}
    </div>
  );
}

function Problem<T extends BaseTraits>({ host }: { host: Host<T> }): JSX.Element | null {
  const problem = host.get("_problem");
  if (!problem) return null;
  return (
    <div class="cw-notice">
      <p role="alert">{problem}</p>
      <Button icon="close" iconOnly onClick={() => host.set({ _problem: "" } as Partial<T>)}>
        Dismiss
      </Button>
    </div>
  );
}

function Frame<T extends BaseTraits>(props: Props<T>): JSX.Element {
  const { host, name, kind, withoutKernel, onKey, children } = props;
  const root = useRef<HTMLDivElement>(null);
  const [around, alone] = [useContext(AroundContext), usePresenting(root)];
  const [presenting, togglePresenting] = around?.presenting ?? alone;
  const projector = presenting || host.get("projector");
  const [own, offer] = useControls(props, around?.kept);
  const [lent, lend] = useState<Lent>();
  const [reading, setReading] = useState(false);
  useFocusKeptInside(root);
  useOwnKeys(root);
  useStrayKeys(root, props.claims);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (isForNotebook(event)) return;
    // Otherwise the notebook would take "b" as "insert a cell".
    event.stopPropagation();
    if (event.defaultPrevented || event.altKey) return;
    // While the rules are open, keys scroll them and must not play on behind them.
    if (reading) setReading(event.key !== "Escape" && !isClicker(event));
    else if (isHeldTooLong(event) || onKey?.(event)) event.preventDefault();
    else if (event.key === "Escape" && presenting) togglePresenting();
  };

  const stopping = { icon: "close", children: "Stop presenting" } as const;
  const present = { onClick: togglePresenting, ...(presenting && stopping) };
  // A game on a walkthrough's page may have been given other rules since.
  const sheets = (lent?.actions.length ? lent.host : host).get("_rule_sheets");
  const sheet = sheets[""] ?? sheets[props.sheet ?? Object.keys(sheets)[0] ?? ""];
  const rules = !!sheet && { expanded: reading, onClick: () => setReading(!reading) };
  const [first, second] = lent?.leads ? [lent, own] : [own, lent];
  const looks = `${projector ? " cw-projector" : ""}${presenting ? " cw-presenting" : ""}`;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a size container everywhere
    <div
      ref={root}
      class={`cardwidgets cw-frame ${kind}${looks}`}
      role="group"
      aria-label={name}
      tabIndex={-1}
      data-lm-suppress-shortcuts="true"
      onKeyDown={onKeyDown}
      onKeyDownCapture={catchStrayVote}
      onMouseDownCapture={dropSecondClick}
      onClickCapture={(event) => {
        dropSecondClick(event);
        // Any other button of the bar's is about the game, so that comes back.
        if ((event.target as Element).closest(".cw-controls button:not([aria-expanded=true])")) {
          setReading(false);
        }
      }}
    >
      <ProjectorContext.Provider value={projector}>
        {around?.above}
        {offer}
        {host.kernel !== "alive" && (
          <KernelNotice host={host} root={root} meanwhile={withoutKernel} />
        )}
        <Problem host={host} />
        <div class="cw-body">
          {reading && <RuleSheet html={sheet} over />}
          <LendingContext.Provider value={lend}>{children}</LendingContext.Provider>
        </div>
        <Bar {...first} handlers={{ ...first.handlers, rules, present }} second={second} />
      </ProjectorContext.Provider>
    </div>
  );
}
