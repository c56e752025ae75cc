/** A class's results: drop the files, and see who understood what. */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { MarkbookScene, MarkbookTraits } from "../scenes";
import { Table } from "../shared/charts/Table";
import { Button } from "../shared/controls/Button";
import { Download, FilePicker } from "../shared/controls/Files";
import type { Host } from "../shared/host/host";
import { Pane } from "../shared/shell/Pane";
import { Shell } from "../shared/shell/Shell";
import { Sentence } from "../shared/words/Sentence";
import { type Dropped, droppedIn, placed, send } from "./dropping";
import { Grid } from "./Grid";
import "./markbook.css";

type Props = { host: Host<MarkbookTraits> };

export function Markbook({ host }: Props): JSX.Element {
  const scene: Partial<MarkbookScene> = host.get("_scene") ?? { details: host.say("absent") };
  const { headline, details, answers = [], grids = [], rules = [], notes = [] } = scene;
  const [reading, setReading] = useState(0);
  const [over, setOver] = useState(false);
  // One drop at a time, or two large files' pieces would mix.
  const queue = useRef(Promise.resolve());
  const hidden = host.get("hide_names");

  const take = (dropped: Dropped[] | Promise<Dropped[]>): void => {
    setReading((count) => count + 1);
    queue.current = queue.current
      .then(async () => send(host, await dropped))
      .finally(() => setReading((count) => count - 1));
  };
  /** JupyterLab would otherwise take the drop for itself. */
  const dragging = (event: DragEvent): void => {
    if (host.offline) return;
    event.preventDefault();
    event.stopPropagation();
    setOver(event.type === "dragover");
    if (event.type === "drop" && event.dataTransfer) take(droppedIn(event.dataTransfer));
  };
  const picker = (takes: "files" | "folder", words: string): JSX.Element => (
    <FilePicker takes={takes} onFiles={(files) => take(files.map(placed))}>
      {words}
    </FilePicker>
  );
  return (
    <Shell
      host={host}
      name="Markbook"
      kind="cw-markbook"
      handlers={{ files: picker("files", "Add files"), folder: picker("folder", "Add a folder") }}
      withoutKernel="Download still works."
    >
      <Pane
        class={`cw-drop${over ? " cw-over" : ""}${grids.length ? "" : " cw-empty"}`}
        onDragOver={dragging}
        onDragLeave={dragging}
        onDrop={dragging}
      >
        <Sentence>
          <b>{reading ? "Reading the files…" : headline}</b> {!reading && details}
        </Sentence>
        {grids.map((grid) => (
          <Grid
            key={`${hidden} ${grid.title} ${grid.rows.length}`}
            host={host}
            grid={grid}
            answers={answers}
            titled={grids.length > 1}
          />
        ))}
        {rules.length > 0 && (
          <Table
            kind="cw-missed"
            head={["Rule", "Missed", "Usual mix-up", ...(hidden ? [] : ["Missed by"])]}
            rows={rules.map((cells) => ({ cells }))}
          />
        )}
        {scene.canFollowUp && !host.offline && <FollowUp host={host} />}
        {scene.anyLeftOut && !host.offline && (
          <div class="cw-row cw-not-presented">
            <Button icon="undo" once onClick={() => host.request("bring_back")}>
              Bring back the rows left out
            </Button>
          </div>
        )}
        {notes.length > 0 && (
          <ul class="cw-file-notes cw-not-presented" aria-label="Notes on the files">
            {notes.map((note, index) => (
              <li key={index}>{note}</li>
            ))}
          </ul>
        )}
      </Pane>
    </Shell>
  );
}

function FollowUp({ host }: Props): JSX.Element {
  const { questions, page, listed } = host.get("_follow_up") ?? {};
  return (
    <div class="cw-row cw-follow-up cw-not-presented">
      <Button primary={!questions} once onClick={() => host.request("follow_up")}>
        Make a follow-up quiz
      </Button>
      {questions && (
        <>
          {page && (
            <Download fileName="follow-up.html" text={page}>
              Download it as a page for the class
            </Download>
          )}
          <Download fileName="follow-up.txt" text={questions}>
            Download its questions
          </Download>
          <pre>{listed}</pre>
        </>
      )}
    </div>
  );
}
