/** The one bar and the one menu. Both draw the actions that Python lists: see `scenes/actions.py`. */

import { type ComponentChildren, createContext, isValidElement, type JSX } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Action, Work } from "../../scenes";
import { Button, type ButtonProps } from "../controls/Button";
import { download, Open } from "../controls/Files";
import type { IconName } from "../controls/Icon";
import { Select } from "../controls/Select";
import type { AnyHost } from "../host/host";

/** How a button works and looks just now. One that `stays` leaves the menu open, to show what it `said`. */
export type Handler = Partial<ButtonProps> & { stays?: boolean; said?: string };

/** By an action's `view`: its button's handler, or a control of its own, or nothing to leave it out. */
export type Handlers = Record<string, Handler | JSX.Element | false | undefined>;

/** Closes the menu. */
export const DoneContext = createContext((): void => {});

/** What any control may need. */
export interface Controlled {
  host: AnyHost;
  handlers: Handlers;
  files: Work["files"];
}

/** All the controls of one widget. */
export interface Controls extends Controlled {
  name: string;
  actions: Action[];
  /** What else stands in the menu. */
  more?: ComponentChildren;
  /** The menu closes when this changes, and when new work begins. */
  place?: string;
}

/** The controls of a `second` widget, on a walkthrough's page, all stand in the menu. */
export function Bar({ second, ...first }: Controls & { second?: Controls }): JSX.Element {
  const place = [first, second].map((of) => `${of?.host.get("_work_id")} ${of?.place}`).join();
  const [openAt, setOpenAt] = useState<string>();
  const open = openAt === place;
  const close = (): void => setOpenAt(undefined);
  if (openAt !== undefined && !open) close();
  const [end, menu] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  // The focus would fall from a hidden button to the notebook, along with the next key.
  useLayoutEffect(() => {
    if (open || !menu.current?.contains(document.activeElement)) return;
    const button = end.current?.lastElementChild as HTMLElement | null;
    button?.focus({ preventScroll: true });
  }, [open]);
  const drawn = (of: Controls, isWanted: (action: Action) => unknown): JSX.Element[] =>
    of.actions
      .filter((action) => isWanted(action) && isOffered(action, of.host, of.handlers))
      .map((action) => <Control key={action.view ?? action.label} {...of} action={action} />);
  const isLast = ({ view }: Action): boolean => view === "rules" || view === "present";
  const inMenu = drawn(first, (action) => action.menu);
  const seconds = second ? drawn(second, (action) => !isLast(action)) : [];
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || !open) return;
    event.preventDefault();
    close();
  };
  // Even a file that is refused, or the menu would lie over the cards.
  const onChange = ({ target }: Event): unknown =>
    (target as HTMLInputElement).type === "file" && close();
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the controls inside it
    <div class="cw-controls" onKeyDown={onKeyDown}>
      <DoneContext.Provider value={close}>
        <div class="cw-bar">
          {drawn(first, (action) => !action.menu && !isLast(action))}
          <div ref={end} class="cw-bar-end">
            {drawn(first, (action) => !action.menu && isLast(action))}
            {(inMenu.length > 0 || first.more) && (
              <Button
                icon="menu"
                expanded={open}
                onClick={() => setOpenAt(open ? undefined : place)}
              >
                Menu
              </Button>
            )}
          </div>
        </div>
        {/* It stays in the page, since a file may be chosen after it has closed. */}
        <div ref={menu} class="cw-menu" hidden={!open} onChange={onChange}>
          {(seconds.length > 0 || second?.more) && (
            // biome-ignore lint/a11y/useSemanticElements: these are buttons, not a form's fields
            <div class="cw-row" role="group" aria-label={second?.name}>
              <b>{second?.name}</b>
              {seconds}
              {open && second?.more}
            </div>
          )}
          {inMenu}
          {open && first.more}
        </div>
      </DoneContext.Provider>
    </div>
  );
}

function holds(host: AnyHost, traits: object): boolean {
  return Object.entries(traits).every(([name, value]) => host.get(name) === value);
}

function isOffered(action: Action, host: AnyHost, handlers: Handlers): boolean {
  const { request, needsPython = request, view, when = {} } = action;
  return !(needsPython && host.offline) && (!view || !!handlers[view]) && holds(host, when);
}

export function Control(props: Controlled & { action: Action }): JSX.Element {
  const { action, host, handlers, files } = props;
  const onDone = useContext(DoneContext);
  const { label, look, off, request = "", sets, toggles, chooses, options, file } = action;
  const own = handlers[action.view ?? ""];
  if (isValidElement(own)) return own;
  const ask = (more = {}): Promise<boolean> =>
    host.request(request, { ...action.arguments, ...more });
  if (chooses && options) {
    const value = action.chosen ?? host.get(chooses);
    const choose = (chosen: string): void => {
      const choice = { [chooses]: typeof value === "number" ? Number(chosen) : chosen };
      if (request) void ask(choice);
      else host.set({ ...sets, ...choice });
    };
    return <Select {...{ label, options, value }} onChange={choose} />;
  }
  if (action.opens) return <Open onFile={(data) => void ask({ data })} />;

  const text = file && files[file.work];
  const act = (): void => {
    if (request) void ask();
    else if (file) download(file.name, text ?? "");
    else host.set({ ...sets, ...(toggles && { [toggles]: !host.get(toggles) }) });
  };
  const { onClick = act, stays, said, children = label, ...state } = (own || {}) as Handler;
  const button = (
    <Button
      icon={action.icon as IconName}
      primary={look === "primary"}
      once={!!(request || file)}
      off={off || (file && !text)}
      pressed={toggles ? host.get(toggles) : look === "tab" ? holds(host, sets ?? {}) : undefined}
      {...state}
      onClick={() => {
        onClick();
        if (!stays) onDone();
      }}
    >
      {children}
    </Button>
  );
  return (
    <>
      {button}
      {said !== undefined && <small aria-live="polite">{said}</small>}
    </>
  );
}
