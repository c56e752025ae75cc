/** The court as a player sees it, the moves, and what is said about them. */

import type { JSX } from "preact";
import { Button } from "../../shared/controls/Button";
import { Cover } from "../../shared/controls/Cover";
import { Icon } from "../../shared/controls/Icon";
import { Printed } from "../../shared/words/Printed";
import { Suited } from "../Cards";
import { Court, Moves } from "../Court";
import { TwoMoves } from "../coaching/TwoMoves";
import { Headlined } from "../Headlined";
import type { CourtHost } from "../rally/scene";
import type { Playing } from "./playing";
import "./table.css";

type Props = { host: CourtHost; playing: Playing };

export function Play({ host, playing }: Props): JSX.Element {
  const { scene, turn, chosen, choose, choice, guess, quizzed, ask } = playing;
  const { setting, court, task } = scene;
  const { told } = court;
  const takesFocus = task.kind !== "over";
  return (
    <Court
      setting={setting}
      scene={
        task.kind === "over" && told ? { ...court, told: { ...told, cheer: task.words } } : court
      }
      refused={choice?.refused ? choice.comparison?.acting : undefined}
      beside={scene.printed && <Printed text={scene.printed} />}
      choosing={{ seat: setting.near, label: "Your hand", turn, chosen, choose, takesFocus }}
      moves={<Actions host={host} playing={playing} />}
      asks={quizzed && choice?.prediction && { guess, prediction: choice.prediction }}
      says={<Said host={host} playing={playing} />}
      explains={choice ? (choice.comparison ?? null) : undefined}
    >
      {task.kind === "fault" && (
        <div class="cw-notice cw-bot-fault">
          <p role="alert">
            <Suited text={task.message} />
          </p>
          <Button pressed={task.peeking} onClick={() => ask("peek")}>
            Show its cards
          </Button>
          <Button once onClick={() => ask("reply", { stand_in: true })}>
            Let steady make this move
          </Button>
        </div>
      )}
      <Note playing={playing} />
    </Court>
  );
}

function Actions({ host, playing }: Props): JSX.Element {
  const { scene, turn, chosen, ask, move, goOn } = playing;
  const { task } = scene;
  if (task.kind === "cover") {
    return <Cover cover={task} onReady={() => ask("uncover", { view: host.view })} />;
  }
  if (task.kind === "over") {
    return (
      <div class="cw-actions cw-ending">
        {host.get("_place") === "game" && (
          <>
            <Button primary once takesFocus onClick={goOn}>
              Review the game
            </Button>
            <Button once onClick={() => host.request("again")}>
              Play again
            </Button>
          </>
        )}
      </div>
    );
  }
  const words =
    task.kind === "bot" ? task.label : task.kind === "fault" ? "Ask it again" : undefined;
  const forced = turn?.mustConcede && !host.get("predict");
  return (
    <Moves
      main={{ words, off: !words && chosen.length === 0, onClick: goOn }}
      turn={turn}
      calls={["let", "concede"]}
      // "Show me" has no cards to choose for a let or a concession, so it points at the button.
      advised={forced ? "concede" : chosen.length === 0 && turn?.advised}
      onCall={move}
      hint={{ taken: turn?.hints ?? 0, onClick: () => ask("hint") }}
    />
  );
}

function Said({ host, playing }: Props): JSX.Element {
  const { scene, turn, choice, quizzed } = playing;
  const { task, court, earlier } = scene;
  const predict = host.get("predict");
  const prompt = turn && (
    <span class="cw-prompt">
      {" "}
      <Suited text={predict ? turn.openPrompt : turn.prompt} />
    </span>
  );
  if (!choice) {
    return (
      <>
        {earlier && !scene.note && (
          <span class="cw-earlier cw-not-presented" aria-hidden="true">
            <Suited text={earlier} />{" "}
          </span>
        )}
        {court.told && <Headlined {...court.told} />}
        {prompt}
        {"upNext" in task && task.upNext && (
          <span class="cw-waiting" aria-hidden={task.kind === "bot"}>
            {" "}
            {task.upNext}
          </span>
        )}
      </>
    );
  }
  return (
    <>
      {turn?.action === "play" && !quizzed && (
        <span class={choice.legal ? "cw-right" : "cw-wrong"}>
          <Icon name={choice.legal ? "check" : "close"} />{" "}
        </span>
      )}
      {choice.refused && <b class="cw-wrong">Not allowed. </b>}
      <Headlined {...choice} />
      {turn?.mustConcede && !predict && prompt}
    </>
  );
}

/** The coach's words stay while cards are chosen, so they stand apart from the sentence. */
function Note({ playing }: { playing: Playing }): JSX.Element {
  const { note, judged } = playing.scene;
  return (
    <div aria-live="polite">
      {note && (
        <div class={`cw-coach cw-${note.tone}-note`}>
          <Icon name={note.tone === "right" ? "check" : "hint"} />
          <p>
            <Headlined headline={note.title} details={note.words} />
          </p>
          {judged && note.tone === "wrong" && (
            <Button icon="undo" once onClick={() => playing.ask("undo")}>
              Try again
            </Button>
          )}
        </div>
      )}
      {note?.why && <TwoMoves moves={note.why} told />}
    </div>
  );
}
