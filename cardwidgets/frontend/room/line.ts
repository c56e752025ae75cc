/** A websocket to the room, as a host. It comes back by itself: see `room/serving/lines.py`. */

import type { BaseTraits } from "../shared/host/host";
import { LocalHost, type Traits } from "../shared/host/local";

export interface Asked {
  id: string;
  request: string;
  arguments: Traits;
}

interface Pending extends Asked {
  settle?(done: boolean): void;
}

interface Message {
  reply?: string;
  problem?: string;
  traits: Traits;
}

/** What any `Shell` reads, where no widget supplies it. */
const PLAIN_TRAITS = {
  ...{ _problem: "", _work_id: "", _revision: 0, _answers: {}, _votes: {}, _rule_sheets: {} },
  ...{ _actions: [], _cell: [], _keeping: { traits: [], user: "", public: true }, _words: {} },
};

const [FIRST_RETRY_MS, LONGEST_RETRY_MS, HEARTBEAT_MS] = [400, 4000, 20_000];

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("");
}

/** One request is under way at a time, and it is sent again until it has been answered. */
export abstract class Line<T> extends LocalHost<T & BaseTraits> {
  /** It is "lost" only once it has been tried. */
  state: "idle" | "opening" | "open" | "lost" = "idle";
  /** How many times it has been open, and when it was last lost. */
  openings = 0;
  lostAt = 0;
  protected outbox: Pending[] = [];
  protected abstract readonly address: string;
  /** How long an answer may take, and how soon the next request may follow. */
  protected abstract readonly pace: { patienceMs: number; gapMs: number };
  #socket: WebSocket | undefined;
  #underWay: Pending | undefined;
  #names: string[] = [];
  #retryMs = FIRST_RETRY_MS;
  #sentAt = 0;
  #timer = 0;
  readonly #listening = new AbortController();

  constructor(traits: Traits, redraw: () => void) {
    super({ ...PLAIN_TRAITS, ...traits }, redraw);
    const { signal } = this.#listening;
    // A phone that wakes, or changes its network, holds a socket that only looks open.
    const wake = (): void => void (this.state === "lost" ? this.#retry() : this.#beat());
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
  }

  override get offline(): boolean {
    return false;
  }

  /** Whether a lost line is worth another try. */
  protected abstract get isWanted(): boolean;

  /** The socket has opened, or something has come. */
  protected opened(): void {}
  protected heard(_traits: Traits, _answered?: Asked): void {}

  /** Whether a trait that the room no longer has stays here. */
  protected keeps(_name: string): boolean {
    return false;
  }

  override request(request: string, args: Traits = {}): Promise<boolean> {
    this.used = true;
    return new Promise((settle) => {
      this.outbox.push({ id: newId(), request, arguments: args, settle });
      if (this.#socket) this.#sendNext();
      else this.connect();
    });
  }

  /** Give up on the requests that `which` picks, apart from one that is under way. */
  protected drop(which: (asked: Asked) => boolean): void {
    const dropped = this.outbox.filter((each) => each !== this.#underWay && which(each));
    this.outbox = this.outbox.filter((each) => !dropped.includes(each));
    for (const each of dropped) each.settle?.(false);
  }

  connect(): void {
    if (this.#socket || this.#listening.signal.aborted) return;
    const socket = new WebSocket(this.address);
    this.#socket = socket;
    if (this.state === "idle") this.state = "opening";
    this.#after(this.pace.patienceMs, () => this.#lose());
    socket.onclose = () => this.#lose();
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onopen = () => {
      // What the room has dropped meanwhile is not in its first message.
      this.#isFresh = true;
      this.opened();
      this.#sendNext();
    };
  }

  #isFresh = false;

  #receive({ reply, problem = "", traits }: Message): void {
    const gone = this.#isFresh ? Object.fromEntries(this.#names.map((name) => [name, null])) : {};
    for (const [name, value] of Object.entries({ ...gone, ...traits })) {
      if (value !== null || !this.keeps(name)) this.traits[name] = value ?? undefined;
    }
    this.#names = [...new Set([...this.#names, ...Object.keys(traits)])];
    this.openings += +this.#isFresh;
    [this.state, this.#isFresh, this.#retryMs] = ["open", false, FIRST_RETRY_MS];
    const answered = reply === this.#underWay?.id ? this.#underWay : undefined;
    if (answered) {
      this.#underWay = undefined;
      this.outbox = this.outbox.filter((each) => each !== answered);
      if (answered.request !== "ping") this.traits._problem = problem;
    }
    this.heard(traits, answered);
    this.redraw();
    answered?.settle?.(!problem);
    this.#sendNext();
  }

  #sendNext(): void {
    const [next, socket] = [this.outbox[0], this.#socket];
    if (this.#underWay || socket?.readyState !== WebSocket.OPEN) return;
    const wait = this.#sentAt + this.pace.gapMs - Date.now();
    if (!next) this.#after(HEARTBEAT_MS, () => this.#beat());
    else if (wait > 0 && wait <= this.pace.gapMs) this.#after(wait, () => this.#sendNext());
    else {
      [this.#underWay, this.#sentAt] = [next, Date.now()];
      socket.send(JSON.stringify(next));
      this.#after(this.pace.patienceMs, () => this.#lose());
    }
  }

  #beat(): void {
    if (this.state !== "open" || this.outbox.length > 0) return;
    this.outbox.push({ id: newId(), request: "ping", arguments: {} });
    this.#sendNext();
  }

  #after(ms: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(then, ms);
  }

  protected hangUp(): void {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onclose: null, onmessage: null, onopen: null });
    this.#socket?.close();
    this.#socket = this.#underWay = undefined;
  }

  /** The line has gone. */
  protected lost(): void {}

  #lose(): void {
    this.hangUp();
    if (this.state !== "lost") this.lostAt = Date.now();
    this.state = "lost";
    this.lost();
    // A class that was cut off together must not all knock at once.
    this.#after(this.#retryMs * (0.5 + Math.random()), () => this.#retry());
    this.#retryMs = Math.min(LONGEST_RETRY_MS, 2 * this.#retryMs);
    this.redraw();
  }

  #retry(): void {
    if (this.isWanted) this.connect();
  }

  override close(): void {
    this.#listening.abort();
    this.hangUp();
  }
}
