/** The line to a widget on one of the pages. It goes through the walkthrough's own. */

import { type BaseTraits, Host, type Model } from "../shared/host/host";
import type { WalkHost } from "./pager";

export type Traits = Record<string, unknown>;
/** By page, what this view has set and Python has not yet echoed. With no Python, it stays. */
export type Overlays = Record<string, Traits>;

const ignore = (): void => {};
const NO_MODEL = { get: ignore, on: ignore, off: ignore } as unknown as Model;

// biome-ignore lint/suspicious/noExplicitAny: each kind of guest has traits of its own
export class GuestHost extends Host<any> {
  /** Traits that the walkthrough holds for the guest, and what hears when the guest sets one. */
  lent: Traits = {};
  onSet: (changes: Traits) => void = ignore;
  readonly #parent: WalkHost;
  readonly #page: string;
  readonly #overlays: Overlays;
  readonly #redraw: () => void;

  constructor(parent: WalkHost, page: number, overlays: Overlays, redraw: () => void) {
    super(NO_MODEL, ignore);
    this.#parent = parent;
    this.#page = String(page);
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
      return this.#parent.get(name).map((key) => `${key} ${this.#page} ${this.bundle}`);
    }
    const layers = [
      this.lent,
      this.#overlays[this.#page],
      this.#parent.get("_guests_unsaved")?.[this.#page],
      this.#parent.get("_changes")[this.#page],
      this.#parent.get("_guests")[this.#page]?.traits,
    ];
    return layers.find((layer) => layer && name in layer)?.[name];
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
