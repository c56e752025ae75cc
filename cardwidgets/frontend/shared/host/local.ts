/** A host with no Jupyter model behind it. */

import { type BaseTraits, Host, type Model } from "./host";

export type Traits = Record<string, unknown>;

export const ignore = (): void => {};
export const NO_MODEL = { get: ignore, on: ignore, off: ignore } as unknown as Model;

/** It holds its own traits. By itself it has no Python, as on an offline page. */
export class LocalHost<T extends BaseTraits> extends Host<T> {
  protected readonly traits: Traits;
  protected readonly redraw: () => void;

  constructor(traits: Traits, redraw: () => void) {
    super(NO_MODEL, ignore);
    this.traits = traits;
    this.redraw = redraw;
  }

  override get offline(): boolean {
    return true;
  }

  protected override packed(name: string): unknown {
    return this.traits[name];
  }

  override set(changes: Partial<T>): void {
    this.used = true;
    Object.assign(this.traits, changes);
    this.redraw();
  }

  override async request(_request: string, _args?: Traits): Promise<boolean> {
    return false;
  }
}
