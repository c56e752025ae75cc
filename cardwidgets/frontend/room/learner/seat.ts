/** A learner's line: who they are, and the answers that the room has yet to take. */

import { attempt, storage } from "../../hosts/storage";
import type { LearnerScene } from "../../scenes";
import type { Traits } from "../../shared/host/local";
import { type Asked, Line, newId } from "../line";

/** See `room/serving/learner_page.py`. */
export interface Setup {
  tag: string;
  words: Record<string, string>;
  names: string[];
  longest: number;
}

const SECRET = "cardwidgets.room";
const WAYS_IN = ["join", "return", "whose"];
const ANSWERS = ["vote", "answer"];
/** Of these, only the latest is worth sending. */
const PASSING = ["choose", "place"];

interface Stored {
  tag: string;
  secret: string;
  unsent?: Asked[];
}

export class Seat extends Line<LearnerScene> {
  protected readonly address =
    `${location.origin.replace(/^http/, "ws")}${location.pathname.replace(/\/$/, "")}/socket`;
  protected readonly pace = { patienceMs: 6000, gapMs: 110 };
  readonly setup: Setup;
  /** This tab's own, and that of whoever last joined in this browser. */
  secret: string;
  readonly #earlier: string;

  constructor(setup: Setup, redraw: () => void) {
    const forTables = { _place: "room", _frames: [], step: 0 };
    super({ _words: setup.words, ...forTables }, redraw);
    this.setup = setup;
    const own = this.#stored(true);
    [this.secret, this.#earlier] = [own?.secret ?? "", this.#stored(false)?.secret ?? ""];
    this.outbox = own?.unsent ?? [];
    if (this.secret) this.connect();
    else if (this.#earlier) void super.request("whose", { secret: this.#earlier });
  }

  #stored(forTab: boolean): Stored | undefined {
    const kept: Stored = attempt(() => JSON.parse(storage(forTab).getItem(SECRET) ?? ""));
    return kept?.tag === this.setup.tag ? kept : undefined;
  }

  /** No name or answer outlasts the tab: the secret alone does, and is no use without the address. */
  #store(): void {
    const kept = { tag: this.setup.tag, secret: this.secret };
    const unsent = this.outbox.filter(({ request }) => ANSWERS.includes(request));
    attempt(() => storage(true).setItem(SECRET, JSON.stringify({ ...kept, unsent })));
    if (this.secret) attempt(() => storage(false).setItem(SECRET, JSON.stringify(kept)));
  }

  /** The tables and the frame read these under the names that their widgets give them. */
  protected override packed(name: string): unknown {
    const { tennis, fourcard, revision = 0, actions = [], sheet } = this.traits;
    const named: Traits = {
      _tables: { room: tennis },
      _scene: fourcard,
      _revision: revision,
      _actions: actions,
      _rule_sheets: { "": sheet },
    };
    return name in named ? named[name] : super.packed(name);
  }

  protected get isWanted(): boolean {
    return !!this.secret && !this.get("farewell");
  }

  /** An answer that is on its way. */
  get unsent(): Asked | undefined {
    return this.outbox.find(({ request }) => ANSWERS.includes(request));
  }

  override request(request: string, args: Traits = {}): Promise<boolean> {
    if (PASSING.includes(request)) this.drop((asked) => asked.request === request);
    const [key, at] = [this.get("key"), this.get("revision")];
    const isGame = !!(this.get("tennis") || this.get("fourcard")) && request !== "leave";
    const done = super.request(request, { key, ...args, ...(isGame && { at }) });
    this.#store();
    this.redraw();
    return done;
  }

  /** Come in as whoever last joined in this browser, or take the seat back from another tab. */
  comeBack(): void {
    this.secret ||= this.#earlier;
    this.hangUp();
    this.connect();
  }

  protected override opened(): void {
    if (!this.secret) return;
    this.drop(({ request }) => WAYS_IN.includes(request));
    this.outbox.unshift({ id: newId(), request: "return", arguments: { secret: this.secret } });
  }

  protected override lost(): void {
    if (this.secret) return;
    const wasJoining = this.outbox.some(({ request }) => request === "join");
    this.drop(() => true);
    if (wasJoining) this.traits._problem = this.say("unreached");
  }

  protected override heard(traits: Traits, answered?: Asked): void {
    if (typeof traits.secret === "string") this.secret = traits.secret;
    if (traits.key && !answered) this.traits._problem = "";
    const isRefused = answered?.request === "return" && !this.get("name");
    if (isRefused) this.secret = "";
    if (isRefused || traits.farewell) this.drop(() => true);
    if (traits.farewell) this.hangUp();
    this.#store();
  }

  /** Their answers stay theirs to download, whatever becomes of the room. */
  protected override keeps(name: string): boolean {
    return name === "file" || name === "known";
  }
}
