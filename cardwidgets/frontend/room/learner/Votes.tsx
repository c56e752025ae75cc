/** What the projector asks, or a quiz's question: the room judges each answer. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Round } from "../../fourcard/Round";
import { Chooser } from "../../fourcard/table/Choosers";
import { Answering, Asked } from "../../quiz/Asked";
import { Piles } from "../../quiz/Piles";
import { Question } from "../../quiz/Question";
import { entryOf } from "../../quiz/scene";
import type { MoveScreen, Outcome, QuestionScreen, WildScreen } from "../../scenes";
import type { AnyHost } from "../../shared/host/host";
import { ignore } from "../../shared/host/local";
import { onEnter } from "../../shared/shell/keys";
import { Shell } from "../../shared/shell/Shell";
import { Stage } from "../../shared/shell/Stage";
import { type Guess, Judgement, Prediction } from "../../shared/words/Prediction";
import { Sentence } from "../../shared/words/Sentence";
import { Suited } from "../../tennis/Cards";
import { Court, Moves } from "../../tennis/Court";
import { walkHand } from "../../tennis/Hand";
import { Headlined } from "../../tennis/Headlined";
import { ShotInput } from "../../tennis/ShotInput";
import type { Seat } from "./seat";

type Props<S> = { seat: Seat; scene: S };

/** In a quiz of one's own, the revision is the question's place. A second press sends nothing. */
function send(seat: Seat, answer: string): void {
  const step = seat.get("revision");
  if (seat.unsent) return;
  void (step === undefined
    ? seat.request("vote", { answer })
    : seat.request("answer", { step, answer }));
}

function Said({ said }: { said: Outcome }): JSX.Element {
  if (said.right === undefined) return <Headlined {...said} />;
  return (
    <>
      <Judgement right={said.right} words={said.headline} /> <Suited text={said.details} />
    </>
  );
}

export function QuestionVote({ seat, scene }: Props<QuestionScreen>): JSX.Element {
  const { heading, asked, said, item, given, right } = scene;
  const step = seat.get("revision") ?? 0;
  const answer = item || right ? (given ?? "shown") : undefined;
  const guess: Guess = { key: "", answer, votes: [], give: ignore, vote: ignore };
  const words = <Asked asked={asked}>{heading && <small>{heading}</small>}</Asked>;
  const key = `${seat.get("key")} ${step}`;
  const table = said ? (
    <>
      <Piles
        {...{ asked, mark: undefined, badges: undefined, picked: [], takesFocus: false }}
        onPick={ignore}
        onChoose={ignore}
      />
      {right && (
        <div class="cw-quiz-answers">
          <Prediction {...{ guess, right }} choices={asked.choices.map(({ words }) => words)} />
        </div>
      )}
    </>
  ) : (
    <Answering {...{ key, asked, guess }} onAnswer={(code) => send(seat, code)} />
  );
  return (
    <Shell host={seat} name="Question" kind="cw-quiz cw-voting">
      {item ? (
        <Question key={key} host={seat as AnyHost} entry={entryOf(item, guess)} step={step}>
          {words}
        </Question>
      ) : (
        <Stage class="cw-upright" table={table}>
          {words}
          <div class={said ? "cw-quiz-mark" : "cw-quiz-mark cw-quiz-waiting"}>
            <Sentence>{said && <Said said={said} />}</Sentence>
          </div>
        </Stage>
      )}
    </Shell>
  );
}

export function MoveVote({ seat, scene }: Props<MoveScreen>): JSX.Element {
  const { setting, court, said, turn, acting } = scene;
  const [picked, choose] = useState<string[]>([]);
  const [typed, setTyped] = useState("");
  const chosen = turn ? picked : scene.chosen;
  const isWhole = turn?.action === "discard" && court.hands ? picked.length === turn.most : true;
  const cards = isWhole ? picked.join(" ") || typed.trim() : "";
  const play = (): void => void (cards && turn && send(seat, `${turn.action} ${cards}`));
  const moves = turn && (
    <Moves
      main={{ off: !cards, onClick: play }}
      turn={turn}
      calls={turn.calls}
      onCall={(call) => send(seat, call)}
    >
      {!court.hands && (
        <ShotInput
          label="Your shot"
          text={typed}
          message=""
          onText={setTyped}
          onKeyDown={onEnter(play)}
        />
      )}
    </Moves>
  );
  return (
    <Shell host={seat} name="Your move" kind="cw-rally" onKey={walkHand}>
      <Court
        class={turn && !chosen.length ? "cw-to-choose" : ""}
        {...{ setting, moves }}
        scene={court}
        choosing={{ seat: turn?.seat ?? setting.near, label: "Your hand", turn, chosen, choose }}
        explains={null}
        says={<Said said={said} />}
        refused={acting}
      />
    </Shell>
  );
}

export function WildVote({ seat, scene }: Props<WildScreen>): JSX.Element {
  const { frame, said, task } = scene;
  return (
    <Shell host={seat} name="Your wild" kind="cw-fourcard">
      <Round frame={frame} step={0} prompt={`${said.headline} ${said.details}`}>
        {task && <Chooser {...{ task, frame }} onChoose={(card) => send(seat, card)} />}
      </Round>
    </Shell>
  );
}
