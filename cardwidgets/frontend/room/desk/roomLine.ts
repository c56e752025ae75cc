/** The desk's own line to the server, which needs no kernel. */

import { socketAddress } from "../../hosts/server";
import type { ClassroomTraits, RoomScene } from "../../scenes";
import type { Host } from "../../shared/host/host";
import type { Traits } from "../../shared/host/local";
import { Line } from "../line";

export type DeskHost = Host<ClassroomTraits>;

/** With these of the desk's traits, it is the host of the room's screens. */
const DESKS = ["_cell", "_words", "_actions", "_rule_sheets", "projector"] as const;

export class RoomLine extends Line<RoomScene> {
  protected readonly address = socketAddress("cardwidgets/desk") ?? "";
  // A long walkthrough takes a while to read.
  protected readonly pace = { patienceMs: 60_000, gapMs: 0 };

  constructor(desk: DeskHost, redraw: () => void) {
    super({ _guests: {}, _changes: {} }, redraw);
    for (const name of DESKS) this.traits[name] = desk.get(name);
    if (this.address && !desk.get("_no_room")) this.connect();
  }

  /** Whether a room is open, as far as the desk knows. */
  get isLive(): boolean {
    return !!this.get("door");
  }

  /** Where there is no such server, it does not keep knocking. */
  protected get isWanted(): boolean {
    return this.openings > 0;
  }

  /** A press on a desk that is cut off must not take effect minutes later. */
  override async request(request: string, args: Traits = {}): Promise<boolean> {
    if (!this.address || (this.state === "lost" && this.isWanted)) return false;
    return super.request(request, args);
  }

  protected override lost(): void {
    this.drop(() => true);
  }

  protected override keeps(name: string): boolean {
    return name.startsWith("_");
  }
}
