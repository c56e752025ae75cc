import type { JSX } from "preact";
import type { Action } from "../../scenes";
import type { AnyHost } from "../host/host";
import { Control, type Handlers } from "./Bar";

interface Props {
  host: AnyHost;
  actions: Action[];
  handlers?: Handlers;
}

/** Actions that stand right under the felt. */
export function Buttons({ host, actions, handlers = {} }: Props): JSX.Element {
  return (
    <div class="cw-actions">
      {actions.map((action, at) => (
        // By place, so that the focus stays on the thing to do.
        <Control key={at} {...{ host, action, handlers }} files={{}} />
      ))}
    </div>
  );
}
