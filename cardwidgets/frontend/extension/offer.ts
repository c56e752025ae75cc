/** A bar above a notebook, with a sentence and one button. */

import type { Jupyter, Panel, Widget } from "./jupyter";

// Lab makes the bar as high as its minimum, whatever is in it. On a phone the words take four lines.
const BAR = `display: flex; align-items: center; justify-content: center; gap: 12px;
  min-height: 64px; padding: 0 12px; box-sizing: border-box;
  font: var(--jp-ui-font-size1) var(--jp-ui-font-family); color: var(--jp-ui-font-color0);
  background: var(--jp-layout-color2); border-bottom: 1px solid var(--jp-border-color1)`;
const BUTTON = `min-height: 40px; padding: 0 16px; border: 1px solid #fff;
  border-radius: 8px; font: inherit; font-weight: bold; color: #fff; background: #17604a;
  cursor: pointer`;

interface Words {
  why: string;
  button: string;
}

export class Offer {
  readonly #jupyter: Jupyter;
  readonly #panel: Panel;
  readonly #words: Words;
  readonly #run: () => Promise<void>;
  #bar: Widget | undefined;
  #running = false;

  constructor(jupyter: Jupyter, panel: Panel, words: Words, run: () => Promise<void>) {
    this.#jupyter = jupyter;
    this.#panel = panel;
    this.#words = words;
    this.#run = run;
  }

  get isShown(): boolean {
    return this.#bar !== undefined;
  }

  /** A slow server can bring word that the lesson needs running after the button was pressed. */
  show(): void {
    if (this.#bar || this.#running) return;
    const button = document.createElement("button");
    button.textContent = this.#words.button;
    button.style.cssText = BUTTON;
    button.addEventListener("click", () => this.#accept());
    this.#bar = new this.#jupyter.Widget();
    this.#bar.node.style.cssText = BAR;
    this.#bar.node.append(this.#words.why, button);
    this.#panel.contentHeader.addWidget(this.#bar);
  }

  hide(): void {
    this.#bar?.dispose();
    this.#bar = undefined;
  }

  async #accept(): Promise<void> {
    this.hide();
    this.#running = true;
    await this.#run().catch(console.warn);
    this.#running = false;
  }
}
