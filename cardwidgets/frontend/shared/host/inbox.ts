/** The `Unsaved` traits. They come in numbered messages, which a notebook never saves. */

import type { Model } from "../../hosts/kernels";

interface Message {
  number: number;
  unsaved: Record<string, unknown>;
}

export class Inbox {
  /** Empty until Python has answered. They stay when it has gone. */
  traits: Message["unsaved"] = {};
  readonly #model: Model;
  readonly #changed: () => void;
  #arrived: Message[] = [];
  #number = 0;

  constructor(model: Model, changed: () => void) {
    this.#model = model;
    this.#changed = changed;
    model.on("msg:custom", this.#receive);
    model.on("change:_sent", this.#catchUp);
    this.#catchUp();
  }

  close(): void {
    this.#model.off("msg:custom", this.#receive);
    this.#model.off("change:_sent", this.#catchUp);
  }

  readonly #receive = (message: Message): void => {
    if (!message?.unsaved) return;
    this.#arrived.push(message);
    this.#catchUp();
  };

  /** A message waits for the state that goes with it, so that the two are drawn together. */
  readonly #catchUp = (): void => {
    const sent: number = this.#model.get("_sent") ?? 0;
    const due = this.#arrived.find(({ number }) => number === sent);
    this.#arrived = this.#arrived.filter(({ number }) => number > sent);
    if (sent === this.#number) return;
    if (due) {
      [this.#number, this.traits] = [sent, due.unsaved];
      this.#changed();
    } else this.#askAgain();
  };

  #askAgain(): void {
    try {
      this.#model.send({ request: "unsaved" });
    } catch {
      // Python has gone. The host says so when someone needs it.
    }
  }
}
