/** Before the lesson: the material, a new quiz, and things to print. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/controls/Button";
import { asUpload, download, FilePicker } from "../../shared/controls/Files";
import { Select } from "../../shared/controls/Select";
import { Pane } from "../../shared/shell/Pane";
import { Shell } from "../../shared/shell/Shell";
import { Sentence } from "../../shared/words/Sentence";
import type { Desking } from "./Desk";
import type { DeskHost } from "./roomLine";

export function Prepare({ host, room, show }: Desking): JSX.Element {
  const { options, chosen, about, material: given } = host.get("_shelf");
  // If Python does not take the choice, the list must not go on showing it.
  const [, redraw] = useState<object>();
  const choose = (key: string): void => void host.request("choose", { key }).then(() => redraw({}));
  const open = async ([file]: File[]): Promise<unknown> =>
    file && host.request("open", { name: file.name, data: await asUpload(file) });
  return (
    <Shell
      host={host}
      name="Classroom"
      kind="cw-desk"
      sheet=""
      withoutKernel={host.say("withoutKernel")}
    >
      <Sentence>
        {host.say(room.get("activity") ? "prepareLive" : room.isLive ? "prepareOpen" : "prepare")}
      </Sentence>
      <Pane class="cw-desk-pane cw-prepare">
        <section>
          <h3>What to teach</h3>
          <div class="cw-row">
            <Select label="What to teach" options={options} value={chosen} onChange={choose} />
            <span aria-live="polite">{about}</span>
          </div>
          <div class="cw-row">
            <FilePicker onFiles={open}>Open a file</FilePicker>
            <Button
              icon="add"
              once
              onClick={() => host.request("write").then((done) => done && show("write"))}
            >
              Write your own
            </Button>
            {given.kind === "walkthrough" && (
              <Button once onClick={() => show("write")}>
                Edit this one
              </Button>
            )}
          </div>
          <QuizMaker host={host} />
        </section>
        <Papers host={host} />
      </Pane>
    </Shell>
  );
}

function QuizMaker({ host }: { host: DeskHost }): JSX.Element {
  const { games, rules: byGame, difficulties } = host.get("_quiz_form");
  const [game, setGame] = useState("tennis");
  const [difficulty, setDifficulty] = useState("medium");
  const [count, setCount] = useState("6");
  const [ticked, setTicked] = useState<string[]>([]);
  const [isOpen, setOpen] = useState(false);
  const offered = byGame[game] ?? [];
  const rules = offered.map(({ value }) => value).filter((rule) => ticked.includes(rule));
  const tick = (rule: string): void =>
    setTicked(ticked.includes(rule) ? ticked.filter((each) => each !== rule) : [...ticked, rule]);
  const make = (): void => {
    const wanted = { game, rules, count: Number(count), difficulty };
    void host.request("make_quiz", wanted).then((done) => done && setOpen(false));
  };
  return (
    <>
      <h3>A new quiz</h3>
      <div class="cw-row">
        <Select label="Game" options={games} value={game} onChange={setGame} />
        <Select
          label="Difficulty"
          options={difficulties}
          value={difficulty}
          onChange={setDifficulty}
        />
        <label>
          <input
            type="number"
            min={1}
            max={200}
            value={count}
            onInput={(e) => setCount(e.currentTarget.value)}
          />{" "}
          questions
        </label>
      </div>
      <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          {host.say(rules.length ? "someRules" : "allRules", { count: rules.length })}
        </summary>
        {offered.map(({ value, label }) => (
          <label key={value}>
            <input type="checkbox" checked={ticked.includes(value)} onChange={() => tick(value)} />{" "}
            {label}
          </label>
        ))}
      </details>
      <div class="cw-row">
        <Button once onClick={make}>
          Make the quiz
        </Button>
      </div>
    </>
  );
}

function Papers({ host }: { host: DeskHost }): JSX.Element {
  const take = async (name: string, use: (name: string, html: string) => void): Promise<void> => {
    const paper = (await host.request("paper", { name })) && host.get("_paper");
    if (paper) use(paper.name, paper.html);
    if (paper) void host.request("paper");
  };
  return (
    <section>
      <h3>To print or save</h3>
      {host.get("_shelf").papers.map(({ value, label, prints }) => (
        <div key={value} class="cw-row cw-paper">
          <span>{label}</span>
          {prints && (
            <Button once label={`Print: ${label}`} onClick={() => take(value, print)}>
              Print
            </Button>
          )}
          <Button once label={`Save as a page: ${label}`} onClick={() => take(value, download)}>
            Save as a page
          </Button>
        </div>
      ))}
    </section>
  );
}

/** From a frame, since a new window that opens after Python has answered may be blocked. */
function print(_name: string, html: string): void {
  document.querySelector("iframe.cardwidgets-printing")?.remove();
  const frame = document.createElement("iframe");
  Object.assign(frame, {
    className: "cardwidgets-printing",
    srcdoc: html,
    tabIndex: -1,
    ariaHidden: "true",
  });
  frame.style.cssText = "position:fixed;width:0;height:0;border:0";
  frame.onload = () => frame.contentWindow?.print();
  document.body.append(frame);
}
