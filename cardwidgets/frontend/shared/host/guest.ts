/** The line to a widget inside another. It goes through its host's own: see `widgets/guests.py`. */

import { useMemo, useState } from "preact/hooks";
import type { HostingTraits } from "../../scenes";
import { type AnyHost, type BaseTraits, Host } from "./host";
import { ignore, NO_MODEL, type Traits } from "./local";

/** By name, what this view has set and Python has not yet echoed. With no Python, it stays. */
export type Overlays = Record<string, Traits>;
type Packed = { deflated?: string } | undefined;

// biome-ignore lint/suspicious/noExplicitAny: each kind of guest has traits of its own
export class GuestHost extends Host<any> {
  /** Traits that the host holds for the guest, and what hears when the guest sets one. */
  lent: Traits = {};
  onSet: (changes: Traits) => void = ignore;
  readonly #parent: Host<HostingTraits>;
  readonly #page: string;
  readonly #overlays: Overlays;
  readonly #redraw: () => void;
  readonly #long = new Map<string, Packed>();
  #seated: Traits | undefined;

  constructor(parent: AnyHost, name: number | string, overlays: Overlays, redraw: () => void) {
    super(NO_MODEL, ignore);
    this.#parent = parent;
    this.#page = String(name);
    this.#overlays = overlays;
    this.#redraw = redraw;
  }

  get bundle(): string {
    return this.#parent.get("_guests")[this.#page]?.bundle ?? "";
  }

  override get offline(): boolean {
    return this.#parent.offline;
  }

  protected override packed(name: string): unknown {
    if (name === "_cell") {
      return this.#parent.get("_cell").map((key) => `${key} ${this.#page} ${this.bundle}`);
    }
    // A bar may be drawn once more from a guest that has just been dismissed.
    this.#seated = this.#parent.get("_guests")[this.#page]?.traits ?? this.#seated;
    const layers = [
      this.lent,
      this.#overlays[this.#page],
      this.#parent.get("_guests_unsaved")?.[this.#page],
      this.#parent.get("_changes")[this.#page],
      this.#seated,
    ];
    const value = layers.find((layer) => layer && name in layer)?.[name] as Packed;
    if (!value?.deflated) return value;
    // A long scene that is only sent again must stay the same object, or its view would start over.
    if (this.#long.get(name)?.deflated !== value.deflated) this.#long.set(name, value);
    return this.#long.get(name);
  }

  override set(changes: Traits): void {
    this.used = true;
    const page = this.#page;
    const overlay = { ...this.#overlays[page], ...changes };
    this.#overlays[page] = overlay;
    this.#redraw();
    void this.#parent.request("guest", { page, traits: changes }).then((heard) => {
      if (!heard || this.#overlays[page] !== overlay) return;
      delete this.#overlays[page];
      this.#redraw();
    });
    this.onSet(changes);
  }

  override async request(request: string, args: Traits = {}): Promise<boolean> {
    this.used = true;
    const message = { request, arguments: args, at: this.get("_revision") };
    const heard = await this.#parent.request("guest", { page: this.#page, message });
    return heard && (this.get("_problem") as BaseTraits["_problem"]) === "";
  }
}

/** The guest of this name, once Python has seated it. A new one takes its place when Python says. */
export function useGuest(host: AnyHost, name: string): GuestHost | undefined {
  const [, redraw] = useState<object>();
  const scene = host.get("_guests")[name];
  const guest = useMemo(() => scene && new GuestHost(host, name, {}, () => redraw({})), [scene]);
  if (guest) guest.kernel = host.kernel;
  return guest;
}
