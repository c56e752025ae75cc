/** A puzzle: the court with every card face up, the aim, and what each player will draw. */

import type { JSX } from "preact";
import type { PuzzleScene } from "../../scenes";
import { Button } from "../../shared/controls/Button";
import { Icon } from "../../shared/controls/Icon";
import { Shell } from "../../shared/shell/Shell";
import { cardsIn, Fan, Suited } from "../Cards";
import { Court, Moves } from "../Court";
import { walkHand } from "../Hand";
import { Headlined } from "../Headlined";
import { type PuzzleHost, useSolving } from "./solving";
import "../table/table.css";
import "./puzzle.css";

/** More draws than this would be too small to read as cards, so they are written. */
const MOST_DRAWN = 2;

export function Puzzle({ host }: { host: PuzzleHost }): JSX.Element {
  const { scene, chosen, choose, goOn, hint, undo, onKey } = useSolving(host);
  const { court, choice, note } = scene;
  const turn = scene.turn ?? undefined;
  return (
    <Shell
      host={host}
      name="Tennis puzzle"
      kind="cw-rally"
      onKey={(event) => walkHand(event) || onKey(event)}
    >
      <Court
        setting={host.get("_setting")}
        scene={court}
        sides={<Sides scene={scene} />}
        refused={choice?.refused ? choice.comparison?.acting : undefined}
        choosing={{ seat: 0, label: "Your hand", turn, chosen, choose, takesFocus: !!turn }}
        says={<Said scene={scene} />}
        explains={choice ? (choice.comparison ?? null) : undefined}
        moves={
          <Moves
            main={{
              words: scene.main,
              off: turn && chosen.length === 0,
              primary: scene.stage !== "solved",
              takesFocus: !turn,
              onClick: goOn,
            }}
            turn={turn}
            calls={[]}
            onCall={goOn}
            hint={!host.offline && { taken: scene.hints, onClick: hint }}
          >
            <Button once icon="undo" off={court.step === 0} onClick={undo}>
              Undo
            </Button>
          </Moves>
        }
      >
        <div aria-live="polite">
          {note && (
            <div class={`cw-coach cw-${note.tone}-note`}>
              <Icon
                name={({ right: "check", wrong: "close", plain: "hint" } as const)[note.tone]}
              />
              <p>
                <Headlined headline={note.title} details={note.words} />
              </p>
            </div>
          )}
        </div>
      </Court>
    </Shell>
  );
}

/** A return gets no tick, as it does at the table: here that would read as "solved". */
function Said({ scene: { court, choice, prompt } }: { scene: PuzzleScene }): JSX.Element {
  const said = choice ?? court.told;
  return (
    <>
      {choice?.refused && <b class="cw-wrong">Not allowed. </b>}
      {said && <Headlined {...said} />}
      {prompt && !choice && (
        <span class="cw-prompt">
          {" "}
          <Suited text={prompt} />
        </span>
      )}
    </>
  );
}

function Sides({ scene: { aim, draws } }: { scene: PuzzleScene }): JSX.Element {
  return (
    <>
      <p class="cw-aim">
        {aim.headline} <b>{aim.details}</b>
      </p>
      <div class="cw-draws">
        {draws.map(({ label, cards }) => (
          <div key={label}>
            {cards && label}
            {cardsIn(cards).length <= MOST_DRAWN && (
              <Fan cards={cards} journey={(id) => ({ id, from: "Deck", to: "Deck" })} />
            )}
            <p>
              <Suited text={cards} />
            </p>
          </div>
        ))}
      </div>
    </>
  );
}
