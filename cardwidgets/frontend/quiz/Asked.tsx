/** A question as it is asked. It is drawn from a scene that holds no answer. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { AskedScene, MarkScene, QuizItem } from "../scenes";
import { Button } from "../shared/controls/Button";
import { ProjectorContext, useProjector } from "../shared/shell/presenting";
import { type Guess, Prediction } from "../shared/words/Prediction";
import { Suited } from "../tennis/Cards";
import { Piles } from "./Piles";

/** Its place among the choices of "Find a return". */
const NO_RETURN = 1;

interface WordsProps {
  asked: Partial<AskedScene>;
  /** It follows the question. */
  note?: string;
  children?: ComponentChildren;
}

/** Keep it mounted, so that each new question is announced. */
export function Asked({ asked, note, children }: WordsProps): JSX.Element {
  const { setting, question = "", piles } = asked;
  return (
    <div class="cw-quiz-ask" aria-live="polite" aria-atomic="true">
      {children}
      <p>
        {setting && <Suited text={`${setting} `} />}
        <b>
          <Suited text={question} />
        </b>
        {note && ` ${note}`}
      </p>
      <span class="cw-spoken">{piles?.map((pile) => ` ${pile.spoken}`)}</span>
    </div>
  );
}

/** What is known only once the question is closed. With no answer `given`, it was revealed. */
export interface Marked extends Pick<QuizItem, "right" | "solution" | "badges"> {
  given: MarkScene | undefined;
}

interface Props {
  asked: AskedScene;
  /** It takes the show of hands, and closes the question with no answer. */
  guess: Guess;
  marked?: Marked;
  /** It stands in for the piles. */
  acting?: ComponentChildren;
  /** It is given the answer's code. */
  onAnswer(code: string): void;
}

/** The cards, and the ways to answer: a choice, a choice and then a reason, or cards from a hand. */
export function Answering({ asked, guess, marked, acting, onAnswer }: Props): JSX.Element {
  const [chosen, setChosen] = useState<number>();
  const [picking, setPicking] = useState<number[]>([]);
  const projector = useProjector();
  const mark = marked && (marked.given ?? marked.solution);
  const picked = mark?.played ?? picking;
  const favourite = marked ? undefined : asked.choices[chosen ?? -1];

  const choose = (place: number): void => {
    const choice = asked.choices[place];
    if (choice?.said) setChosen(place);
    else if (choice) onAnswer(choice.code);
  };
  const because = (place: number): void =>
    onAnswer(`${favourite?.code} because ${asked.reasons[place]?.code}`);
  const play = (): void => onAnswer(`play ${picked.map((place) => asked.hand[place]).join(" ")}`);
  const pick = (place: number): void =>
    setPicking((old) =>
      old.includes(place) ? old.filter((p) => p !== place) : [...old, place].sort((a, b) => a - b),
    );

  /** One part of an answer: the choice, or its reason. */
  const ask = (part: "choice" | "reason", right: number[], take: (place: number) => void) => (
    <Prediction
      choices={asked[`${part}s`].map(({ words }) => words)}
      right={right}
      guess={{
        ...guess,
        votes: part === "choice" ? guess.votes : [],
        answer: marked && (marked.given?.[part] ?? "shown"),
        give: (place) => (place === undefined ? guess.give() : take(place)),
      }}
      show={(words) => <Suited text={words} />}
    />
  );
  const choices = ask("choice", marked?.right ?? [], choose);
  // Hands are raised for the winner, not for the reason.
  const reasons = (
    <ProjectorContext.Provider value={false}>
      <div class="cw-quiz-reasons">{ask("reason", [marked?.solution.reason ?? -1], because)}</div>
    </ProjectorContext.Provider>
  );
  const cards = picked.map((place) => asked.piles[1]?.cards[place]).join(" ");
  const isPlayed = asked.kind === "return";
  const isVoted = projector || (marked && guess.votes.some(Boolean));
  // The second click of a double click would land on whatever took the first one's place.
  const dropSecondClick = (event: MouseEvent): void => {
    if (event.detail > 1) event.stopPropagation();
  };
  return (
    <>
      {acting || (
        <Piles
          {...{ asked, mark, picked }}
          badges={marked?.badges}
          takesFocus={!marked && !favourite}
          onPick={pick}
          onChoose={choose}
        />
      )}
      <div class={`cw-quiz-answers cw-quiz-${asked.kind}`} onClickCapture={dropSecondClick}>
        {favourite && (
          // biome-ignore lint/a11y/useSemanticElements: focus lands here, and a fieldset takes none
          <div class="cw-quiz-why" role="group" aria-label="Why?" tabIndex={-1} data-takes-focus>
            <p>
              <Suited text={favourite.said ?? ""} /> <b>Why?</b>
            </p>
            <Button icon="undo" onClick={() => setChosen(undefined)}>
              Change my mind
            </Button>
          </div>
        )}
        {isPlayed && !marked && (!projector || cards) && (
          <div class="cw-quiz-play">
            <Button primary off={!cards} onClick={play}>
              {cards ? <Suited text={`Play ${cards}`} /> : "Pick cards to play"}
            </Button>
            {!projector && (
              <Button onClick={() => choose(NO_RETURN)}>{asked.choices[NO_RETURN]?.words}</Button>
            )}
          </div>
        )}
        {!favourite && (!isPlayed || isVoted) && choices}
        {(favourite || typeof marked?.given?.reason === "number") && reasons}
      </div>
    </>
  );
}
