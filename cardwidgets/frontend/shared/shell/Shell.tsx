/** The frame of every widget. Its bar is on top, so that the controls never move. */

import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useRef } from "preact/hooks";
import { isForNotebook, useOwnKeys, useStrayKeys } from "../../hosts/shortcuts";
import { Button } from "../controls/Button";
import type { BaseTraits, Host } from "../host/host";
import { type OwnWork, useKeptWork } from "../work/keeping";
import { KeptList, Offer } from "../work/Offers";
import { Bar, type Handlers } from "./Bar";
import { useFocusKeptInside } from "./focus";
import { KernelNotice } from "./KernelNotice";
import { catchStrayVote, dropSecondClick, isClicker, isHeldTooLong } from "./keys";
import { ProjectorContext, usePresenting } from "./presenting";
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

export function Shell<T extends BaseTraits>(props: Props<T>): JSX.Element {
  const guest = useContext(GuestContext);
  return guest ? <Frameless {...props} bar={guest.bar} /> : <Frame {...props} />;
}

/** The walkthrough's frame wears this one's `kind`, and keeps the clicker for itself. */
function Frameless<T extends BaseTraits>(props: Props<T> & { bar: boolean }): JSX.Element {
  const { host, onKey, children } = props;
  const onKeyDown = (event: KeyboardEvent): void => {
    if (isForNotebook(event) || isClicker(event) || event.defaultPrevented || event.altKey) return;
    if (isHeldTooLong(event) || onKey?.(event)) event.preventDefault();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the controls inside it
    <div style="display:contents" onKeyDown={onKeyDown}>
      <Top {...props} flat />
      <Problem host={host} />
      {children}
    </div>
  );
}

/** The controls, and under them any offer of kept work. */
function Top<T extends BaseTraits>(
  props: Props<T> & { bar?: boolean; flat?: boolean },
): JSX.Element {
  const { host, handlers = {}, place, flat, bar = true } = props;
  const kept = useKeptWork(host, props.work);
  const controlled = { host, handlers, files: kept.work.files };
  return (
    <>
      <Bar
        {...{ ...controlled, place, flat }}
        actions={bar ? host.get("_actions") : []}
        more={kept.others.length > 0 && <KeptList kept={kept} />}
      />
      <Offer kept={kept} {...controlled} />
    </>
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
  const { host, name, kind, handlers, withoutKernel, onKey, children } = props;
  const root = useRef<HTMLDivElement>(null);
  const [presenting, togglePresenting] = usePresenting(root);
  const projector = presenting || host.get("projector");
  useFocusKeptInside(root);
  useOwnKeys(root);
  useStrayKeys(root, props.claims);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (isForNotebook(event)) return;
    // Otherwise the notebook would take "b" as "insert a cell".
    event.stopPropagation();
    if (event.defaultPrevented || event.altKey) return;
    if (isHeldTooLong(event) || onKey?.(event)) event.preventDefault();
    else if (event.key === "Escape" && presenting) togglePresenting();
  };

  const stopping = { icon: "close", children: "Stop presenting" } as const;
  const present = { onClick: togglePresenting, ...(presenting && stopping) };
  const looks = `${projector ? " cw-projector" : ""}${presenting ? " cw-presenting" : ""}`;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a size container everywhere
    <div
      ref={root}
      class={`cardwidgets ${kind}${looks}`}
      role="group"
      aria-label={name}
      tabIndex={-1}
      data-lm-suppress-shortcuts="true"
      onKeyDown={onKeyDown}
      onKeyDownCapture={catchStrayVote}
      onMouseDownCapture={dropSecondClick}
      onClickCapture={dropSecondClick}
    >
      <ProjectorContext.Provider value={projector}>
        <Top {...props} handlers={{ ...handlers, present }} />
        {host.kernel !== "alive" && (
          <KernelNotice host={host} root={root} meanwhile={withoutKernel} />
        )}
        <Problem host={host} />
        {children}
      </ProjectorContext.Provider>
    </div>
  );
}
