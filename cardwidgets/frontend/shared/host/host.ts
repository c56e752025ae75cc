/** A view's side of its model: traits to draw from, and requests to Python. */

import { KernelWatch, type Model, type Trouble } from "../../hosts/kernels";
import type { Uncovered, WidgetTraits } from "../../scenes";
import { randomId } from "./ids";
import { Inbox } from "./inbox";
import { unpack } from "./unpack";

export type { Model };

export type BaseTraits = WidgetTraits;

// biome-ignore lint/suspicious/noExplicitAny: for traits whose names come from Python
export type AnyHost = Host<any>;

type Kernel = "alive" | Trouble;

const PATIENCE_SECONDS = 5;

export class Host<T extends BaseTraits = BaseTraits> {
  kernel: Kernel = "alive";
  /** Tells this view from the widget's others. */
  readonly view = randomId();
  /** Whether anything has been done in this view. Until then, any change is the cells' doing. */
  used = false;
  readonly #model: Model;
  readonly #watch: KernelWatch;
  readonly #inbox: Inbox;
  readonly #redraw: () => void;
  readonly #waiting = new Map<string, (done: boolean) => void>();
  /** Each trait that the view has read, as it was at the last change. */
  readonly #read = new Map<string, unknown>();
  #timer: number | undefined;
  #silentSeconds = 0;

  constructor(model: Model, redraw: () => void) {
    this.#model = model;
    this.#watch = new KernelWatch(model, this.#check);
    this.#inbox = new Inbox(model, redraw);
    this.#redraw = redraw;
    model.on("change", this.#changed);
    model.on("change:_reply", this.#replied);
    model.on("comm_live_update", this.#check);
  }

  /** True on an exported page, where whatever needs Python is left out. */
  get offline(): boolean {
    return this.#model.get("_offline") === true;
  }

  /** Whether no answer is to be had from Python, however long one waits. */
  get isAlone(): boolean {
    return this.offline || this.kernel === "gone" || this.kernel === "none";
  }

  /** Only the view that lifted a cover gets what was under it. */
  get<K extends keyof T & string>(name: K): T[K] {
    const { view, traits = {} } = (this.packed("_uncovered") ?? {}) as Partial<Uncovered>;
    const value = view === this.view && name in traits ? traits[name] : this.packed(name);
    return unpack(value as T[K] & object);
  }

  /** One of the widget's `_sentences`, with its blanks filled in. */
  say(name: string, blanks: Record<string, unknown> = {}): string {
    const words = this.get("_words");
    const sentence = (blanks.count === 1 && words[`${name} 1`]) || words[name] || "";
    return sentence.replace(/\{(\w+)\}/g, (_, blank) => `${blanks[blank]}`);
  }

  protected packed(name: string): unknown {
    if (name in this.#inbox.traits) return this.#inbox.traits[name];
    const value = this.#model.get(name);
    if (!this.#read.has(name)) this.#read.set(name, value);
    return value;
  }

  /** Change traits at once, in every view. Python follows if it is there: see `_set_by_views`. */
  set(changes: Partial<T>): void {
    this.used = true;
    for (const [name, value] of Object.entries(changes)) this.#model.set(name, value);
    if (this.#watch.trouble === "none") return;
    this.#reach(() => this.#model.save_changes());
    this.#ping();
  }

  /** Call the widget's `_on_<request>`. It settles once Python has answered: true if no error. */
  request(request: string, args: Record<string, unknown> = {}): Promise<boolean> {
    this.used = true;
    const id = randomId();
    const message = { id, request, arguments: args, at: this.get("_revision") };
    // A walkthrough's page tells Python of its own steps, and does as well without.
    if (this.#watch.trouble === "none" && !args.traits) this.#report("none");
    if (this.offline || this.#watch.trouble === "none") return Promise.resolve(false);
    return new Promise((settle) => {
      this.#waiting.set(id, settle);
      this.#timer ??= window.setInterval(this.#tick, 1000);
      this.#reach(() => this.#model.send(message));
    });
  }

  /** Stop whatever Python is busy with. */
  interrupt(): void {
    this.#watch.interrupt();
  }

  close(): void {
    this.#watch.close();
    this.#inbox.close();
    this.#model.off("change", this.#changed);
    this.#model.off("change:_reply", this.#replied);
    this.#model.off("comm_live_update", this.#check);
    this.#stopWaiting();
  }

  /** Many changes are only Python's reply to a ping, and need no drawing. */
  readonly #changed = (): void => {
    for (const [name, old] of this.#read) {
      const value = this.#model.get(name);
      this.#read.set(name, value);
      if (value !== old) this.#redraw();
    }
  };

  #ping(): void {
    if (this.#waiting.size === 0) void this.request("ping");
  }

  readonly #tick = (): void => {
    this.#silentSeconds += 1;
    this.#check();
  };

  /** A kernel that is gone is reported at once. Any other trouble may pass. */
  readonly #check = (): void => {
    const { trouble } = this.#watch;
    if (trouble === "gone" || this.#silentSeconds >= PATIENCE_SECONDS) this.#report(trouble);
  };

  readonly #replied = (): void => {
    const id: string = this.#model.get("_reply");
    // Python answers in order, so whatever was asked before this is over too.
    for (const [asked, settle] of this.#waiting.has(id) ? this.#waiting : []) {
      this.#waiting.delete(asked);
      settle(asked === id && this.get("_problem") === "");
      if (asked === id) break;
    }
    if (this.#waiting.size === 0) this.#stopWaiting();
    this.#silentSeconds = 0;
    this.#report("alive");
  };

  /** After a restart the widget looks alive, but sending throws. */
  #reach(send: () => void): void {
    try {
      send();
      this.#check();
    } catch {
      this.#report("gone");
    }
  }

  #stopWaiting(): void {
    window.clearInterval(this.#timer);
    this.#timer = undefined;
    for (const settle of this.#waiting.values()) settle(false);
    this.#waiting.clear();
  }

  #report(kernel: Kernel): void {
    if (kernel === "gone") this.#stopWaiting();
    if (kernel === this.kernel) return;
    this.kernel = kernel;
    this.#redraw();
  }
}
