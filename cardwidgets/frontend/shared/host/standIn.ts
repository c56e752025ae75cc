/** A model for a page with no Jupyter. */

import type { Model } from "./host";
import type { Widget } from "./mount";

// biome-ignore lint/suspicious/noExplicitAny: each event has details of its own
type Listener = (...details: any[]) => void;

/** By itself it has no Python behind it, and only holds traits. */
export class StandIn implements Model {
  readonly #traits: Record<string, unknown>;
  readonly #listeners = new Map<string, Set<Listener>>();

  constructor(traits: Record<string, unknown>) {
    this.#traits = traits;
  }

  // biome-ignore lint/suspicious/noExplicitAny: a model's traits have no types until Host reads them
  get(name: string): any {
    return this.#traits[name];
  }

  set(name: string, value: unknown): void {
    this.change({ [name]: value });
  }

  on(event: string, listener: Listener): void {
    this.#listeners.set(event, (this.#listeners.get(event) ?? new Set()).add(listener));
  }

  off(event?: string | null, listener?: Listener | null): void {
    if (event && listener) this.#listeners.get(event)?.delete(listener);
  }

  save_changes(): void {}

  send(_content: unknown): void {}

  /** All the traits change before any listener hears of one. */
  protected change(traits: Record<string, unknown>): void {
    Object.assign(this.#traits, traits);
    for (const name of Object.keys(traits)) this.announce(`change:${name}`);
    this.announce("change");
  }

  protected announce(event: string, details?: unknown): void {
    for (const listener of [...(this.#listeners.get(event) ?? [])]) listener(details);
  }
}

const loaded = new Map<string, Promise<Widget>>();

/** The widget in the text of a bundle. */
export function widgetIn(script: string): Promise<Widget> {
  const load = async (): Promise<Widget> =>
    (await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })))).default;
  const widget = loaded.get(script) ?? load();
  loaded.set(script, widget);
  return widget;
}
