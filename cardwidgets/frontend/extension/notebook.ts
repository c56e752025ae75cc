/** One open notebook: brings a lesson alive whenever it comes into view, and mends a widget. */

import { withoutTheFolder } from "./imports";
import type { App, Cell, Jupyter, Kernel, Panel } from "./jupyter";
import { isAlive, isRunning, stillToRun, widgetsHeld, widgetsOf } from "./kernels";
import { isCode, lessonIn } from "./lessons";
import { Offer } from "./offer";

const ENDINGS = ["restarting", "autorestarting", "dead"];
/** A lesson begins with its import, and then its first widget. */
const FIRST_CELLS = 2;
const DRAWING_MS = 2000;
const CHANGED = { why: "A changed lesson does not run by itself.", button: "Run this lesson" };

export class OpenNotebook {
  readonly #jupyter: Jupyter;
  readonly #panel: Panel;
  readonly #offer: Offer;
  /** The kernel on which the lesson has been brought alive, until it restarts. */
  #served: Kernel | undefined;
  #starting: Promise<Kernel | undefined> | undefined;

  /** `settled` is kept once the notebook has the cells that it is going to have. */
  constructor(jupyter: Jupyter, panel: Panel, settled: Promise<void>) {
    this.#jupyter = jupyter;
    this.#panel = panel;
    this.#offer = new Offer(jupyter, panel, CHANGED, async () => {
      await this.#noticeStoppedKernels();
      await this.#runOpening({ asked: true });
    });
    const session = panel.sessionContext;
    const firstShown = new Promise<void>((shown) => {
      // While Lab restores its tabs, each is in front for a moment.
      void Promise.all([jupyter.app.restored, settled]).then(() =>
        whenShown(jupyter.app, panel, () => {
          shown();
          this.#open().catch(console.warn);
        }),
      );
    });
    // After a reload Lab would start a kernel for every tab at once, and Binder has room for few.
    const initialize = session.initialize.bind(session);
    session.initialize = async () => {
      if (!panel.isVisible && lessonIn(panel)) await firstShown;
      return initialize();
    };
    session.statusChanged.connect((_, status) => {
      if (ENDINGS.includes(status)) this.#served = undefined;
    });
    // The cells may be run by hand instead.
    session.iopubMessage.connect((_, { header }) => {
      if (header.msg_type !== "execute_input" || !this.#offer.isShown) return;
      this.#offerIfNeeded().catch(console.warn);
    });
  }

  /** Run what the cell that holds `widget` needs, if that cell is in this notebook. */
  mend(widget: Node): void {
    const cell = this.#cells.find(({ node }) => node.contains(widget));
    if (!cell) return;
    const choose = (held: Set<string>): Cell[] => {
      const lesson = lessonIn(this.#panel);
      const above = this.#cells.slice(0, this.#cells.indexOf(cell) + 1).filter(isCode);
      const needed = lesson?.unchanged
        ? stillToRun(lesson.opening, this.#cells, held)
        : above.filter((each) => !isAlive(each, held));
      return this.#cells.filter((c) => (c === cell || needed.includes(c)) && !isRunning(c));
    };
    this.#noticeStoppedKernels()
      .then(() => this.#run(choose))
      .catch(console.warn);
  }

  get #cells(): readonly Cell[] {
    return this.#panel.content.widgets;
  }

  get #kernel(): Kernel | undefined {
    return this.#panel.sessionContext.session?.kernel ?? undefined;
  }

  async #open(): Promise<void> {
    if (!lessonIn(this.#panel)) return;
    if (this.#panel.sessionContext.isReady) await this.#noticeStoppedKernels();
    await this.#panel.sessionContext.ready;
    if (this.#served && this.#served === this.#kernel) return;
    if (!lessonIn(this.#panel)?.unchanged) await this.#offerIfNeeded();
    else {
      this.#offer.hide(); // The change may have been undone.
      await this.#runOpening({ asked: false });
    }
  }

  /** The first widget goes first: the others would keep Python and the page from it. */
  async #runOpening({ asked }: { asked: boolean }): Promise<void> {
    const sent = new Set<Cell>();
    const run = (most: number): Promise<void> =>
      this.#run((held) => {
        const lesson = lessonIn(this.#panel);
        if (!lesson || !(asked || lesson.unchanged)) return [];
        const cells = stillToRun(lesson.opening.slice(0, most), this.#cells, held);
        return cells.filter((cell) => !sent.has(cell) && sent.add(cell));
      });
    await run(FIRST_CELLS);
    await whenDrawn([...sent].at(-1));
    await run(Number.POSITIVE_INFINITY);
  }

  async #offerIfNeeded(): Promise<void> {
    const held = this.#kernel ? await widgetsHeld(this.#kernel) : new Set<string>();
    const lesson = lessonIn(this.#panel);
    if (!lesson || !stillToRun(lesson.opening, this.#cells, held).length) {
      this.#offer.hide();
      return;
    }
    // The button must not run code that is folded out of sight, unless it is ours.
    for (const cell of lesson.changed) cell.inputHidden = false;
    this.#offer.show();
  }

  /** Nothing is awaited between choosing cells and sending them, so none can change in between. */
  async #run(choose: (held: Set<string>) => Cell[]): Promise<void> {
    this.#starting ??= this.#start().finally(() => {
      this.#starting = undefined;
    });
    const kernel = await this.#starting;
    if (!kernel || (await kernel.info).language_info.name !== "python") return;
    const held = await widgetsHeld(kernel);
    if (this.#panel.isDisposed) return;
    this.#served = kernel;
    // This tag lets a lesson go on past an exercise that was left with a mistake in it.
    const metadata = lessonIn(this.#panel) ? { tags: ["raises-exception"] } : {};
    const execute = async (cell: Cell): Promise<void> => {
      // Lab's own commands would move the focus, and scroll.
      await this.#jupyter.CodeCell.execute(cell, this.#panel.sessionContext, metadata);
      cell.model.executionState = "idle"; // Or one that was dropped after an error shows [*].
    };
    const send = (): Promise<void>[] => choose(held).map(execute);
    const isOurs = lessonIn(this.#panel)?.unchanged;
    await Promise.allSettled(isOurs ? withoutTheFolder(kernel, send) : send());
  }

  async #start(): Promise<Kernel | undefined> {
    if (!this.#kernel && (await this.#panel.sessionContext.startKernel())) {
      await this.#jupyter.app.commands.execute("notebook:change-kernel");
    }
    return this.#kernel;
  }

  /** Left to itself, the page takes ten seconds or more to learn that the server stopped one. */
  async #noticeStoppedKernels(): Promise<void> {
    const { sessions } = this.#jupyter.app.serviceManager;
    await sessions.refreshRunning();
    // That may only have waited for a request that was already under way.
    await sessions.refreshRunning();
  }
}

/** Once a cell's widget is on the page, or else after a moment. */
async function whenDrawn(cell: Cell | undefined): Promise<void> {
  const until = Date.now() + DRAWING_MS;
  const pause = (): Promise<void> => new Promise((wake) => setTimeout(wake, 50));
  while (cell && widgetsOf(cell).length && !cell.node.querySelector(".cardwidgets")) {
    if (Date.now() > until) return;
    await pause();
  }
  await pause();
}

/** Call `shown` each time the panel comes to the front, of Jupyter's tabs and of the browser's. */
function whenShown({ shell }: App, panel: Panel, shown: () => void): void {
  const check = (): void => {
    if (panel.isVisible && !document.hidden) shown();
  };
  const watcher = new IntersectionObserver(check);
  watcher.observe(panel.node);
  // Lab can hide a tab and leave its box in place, which the watcher does not see.
  shell.currentChanged?.connect(check);
  document.addEventListener("visibilitychange", check);
  panel.disposed.connect(() => {
    watcher.disconnect();
    shell.currentChanged?.disconnect(check);
    document.removeEventListener("visibilitychange", check);
  });
}
