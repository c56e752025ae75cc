/** Who is where at their own pace, and who is stuck. It is for a projector, so names wait. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Group } from "../../scenes";
import { Table } from "../../shared/charts/Table";
import { Button } from "../../shared/controls/Button";
import { Pane } from "../../shared/shell/Pane";
import { Shell } from "../../shared/shell/Shell";
import { Sentence } from "../../shared/words/Sentence";
import type { Desking } from "./Desk";

export function Progress({ host, room, start }: Desking): JSX.Element {
  const { headline, details, places = [], stuck = [], notes = [] } = room.get("progress") ?? {};
  const [named, setNamed] = useState(false);
  const { title, digest } = host.get("_shelf").material;
  const all = room.get("learners")?.length || 1;
  const table = (head: string, groups: Group[]): JSX.Element => (
    <Table
      kind="cw-groups"
      head={[head, "Learners"]}
      rows={groups.map(({ label, names }) => ({
        cells: [
          label,
          <span
            key={label}
            class="cw-share"
            style={{ "--share": `${(100 * names.length) / all}%` }}
          >
            <b>{names.length || ""}</b> {named && names.join(", ")}
          </span>,
        ],
      }))}
    />
  );
  const handlers = { names: { pressed: named, onClick: () => setNamed(!named) } };
  return (
    <Shell host={room} name="Classroom" kind="cw-desk" sheet="" handlers={handlers}>
      <Sentence>
        <b>{headline}</b> {details}
      </Sentence>
      {digest !== room.get("material")?.digest && (
        <div class="cw-row">
          <Button primary once onClick={() => start("own")}>
            {host.say(title === room.get("material")?.title ? "changed" : "other", { title })}
          </Button>
        </div>
      )}
      <Pane class="cw-desk-pane">
        {stuck.length > 0 && table("Stuck on", stuck)}
        {table("Where", places)}
        {notes.map((note) => (
          <p key={note} class="cw-row cw-not-presented">
            <small>{note}</small>
          </p>
        ))}
      </Pane>
    </Shell>
  );
}
