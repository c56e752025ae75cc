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

interface Props extends Controlled {
  actions: Action[];
  /** What else stands in the menu. */
  more?: ComponentChildren;
  /** On a walkthrough's page, whose Menu is the only one, everything stands in the bar. */
  flat?: boolean;
  /** The menu closes when this changes, and when new work begins. */
  place?: string;
}

export function Bar(props: Props): JSX.Element | null {
  const { host, handlers, files, more, flat } = props;
  const place = `${host.get("_work_id")} ${props.place}`;
  const [openAt, setOpenAt] = useState<string>();
  const open = openAt === place;
  const close = (): void => setOpenAt(undefined);
  if (openAt !== undefined && !open) close();
  const [end, menu] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  // The focus would fall from a hidden button to the notebook, along with the next key.
  useLayoutEffect(() => {
    if (open || !menu.current?.contains(document.activeElement)) return;
    end.current?.querySelector<HTMLElement>("[aria-expanded]")?.focus({ preventScroll: true });
  }, [open]);
  const actions = props.actions.filter((action) => isOffered(action, host, handlers));
  const inMenu = actions.filter((action) => action.menu && !flat);
  const atEnd = actions.filter(({ view }) => view === "present");
  const inBar = actions.filter((action) => ![...inMenu, ...atEnd].includes(action));
  const draw = (action: Action): JSX.Element => (
    <Control key={action.view ?? action.label} {...{ action, host, handlers, files }} />
  );
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || !open) return;
    event.preventDefault();
    close();
  };
  if (actions.length === 0 && !more) return null;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the controls inside it
    <div class="cw-controls" onKeyDown={onKeyDown}>
      <DoneContext.Provider value={close}>
        <div class="cw-bar">
          {inBar.map(draw)}
          <div ref={end} class="cw-bar-end">
            {atEnd.map(draw)}
            {(inMenu.length > 0 || more) && (
              <Button
                icon="menu"
                short={!flat}
                expanded={open}
                onClick={() => setOpenAt(open ? undefined : place)}
              >
                {flat ? "Earlier work" : "Menu"}
              </Button>
            )}
          </div>
        </div>
        {/* It stays in the page, since a file may be chosen after it has closed. */}
        <div ref={menu} class="cw-menu" hidden={!open}>
          {inMenu.map(draw)}
          {open && more}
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
  if (action.opens) return <Open onFile={(data) => void ask({ data }).then(onDone)} />;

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
      short={look === "short"}
      iconOnly={look === "icon"}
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
