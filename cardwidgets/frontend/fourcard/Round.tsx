/** One frame of 4 Card!. A stepper, a table and a walkthrough's rounds are settings of it. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { FourCardFrame } from "../scenes";
import { Acting } from "../shared/acting/Acting";
import { Stage } from "../shared/shell/Stage";
import { Feedback, type Guess, Prediction } from "../shared/words/Prediction";
import { Sentence } from "../shared/words/Sentence";
import { Why } from "../shared/words/Source";
import { Board, type BoardProps } from "./Board";
import { drawFourCard } from "./FourCard";

interface Props extends Omit<BoardProps, "asking"> {
  /** The frame whose words are shown, if it is an earlier one. */
  announced?: FourCardFrame;
  /** Given only if that frame's question is being put. */
  guess?: Guess;
  /** What the player should do now. */
  prompt?: string;
  beside?: ComponentChildren;
  /** What is pressed to go on, right under the felt. */
  children?: ComponentChildren;
}

export function Round({
  announced,
  guess,
  prompt,
  beside,
  children,
  ...board
}: Props): JSX.Element {
  const frame = announced ?? board.frame;
  const [why, setWhy] = useState(false);
  const { prediction, source, acting, notes } = frame;
  const asking = guess !== undefined && guess.answer === undefined;
  const explains = !asking && (acting !== undefined || !!notes?.length);
  const aside = !asking && source && (
    <Why source={source} open={why} setOpen={explains ? setWhy : undefined} />
  );
  const acted = why && explains && acting && (
    <Acting key={board.step} beats={acting} card={drawFourCard} flipped={!board.near} />
  );
  const table = (
    <>
      <Board {...board} asking={asking} acting={acted} />
      {guess && prediction && (
        <Prediction
          guess={guess}
          piles={frame.seats.map(({ name, played }) => [name, played.map(({ card }) => card)])}
          {...prediction}
        />
      )}
      {children}
    </>
  );
  return (
    <Stage table={table} beside={beside}>
      <Sentence aside={aside}>
        {asking ? (
          <>
            <b>{prediction?.question}</b> {prediction?.setting}
            <span class="cw-spoken"> {frame.seats.map(({ spoken }) => spoken).join(" ")}</span>
          </>
        ) : (
          <>
            {guess && prediction && <Feedback guess={guess} right={prediction.right} />}
            <b>{frame.headline}</b> {frame.reason}
            {frame.gameOver && <b> {frame.gameOver}</b>}
            {prompt && <b> {prompt}</b>}
          </>
        )}
      </Sentence>
      {!asking && frame.caption && <p class="cw-caption">{frame.caption}</p>}
      {explains &&
        why &&
        notes?.map((note) => (
          <p key={note} class="cw-caption">
            {note}
          </p>
        ))}
    </Stage>
  );
}
