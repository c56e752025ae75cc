/** A quiz's lines, with the quiz that they make. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Live } from "./Live";
import { recall, remember } from "./progress";
import type { Python } from "./python";

const PAUSE_MS = 500;
/** A line of each kind, and what it asks. */
const FORMATS = [
  ["wins: K 6 against J Q", "Which shot wins?"],
  ["return: K 6 from J Q 2", "Can this hand return it?"],
  ["fault: 5, Q, 10", "Which shot is too weak?"],
  ["next: 5, Q, pass", "What happens next?"],
  ["score: x 4 against x 2", "4 Card!: who scores?"],
];

export function QuizMaker({ python, starter }: { python: Python; starter: string }): JSX.Element {
  const [typed, setTyped] = useState(() => String(recall(".").quiz || starter));
  const [text, setText] = useState(typed);
  // A phone has room for the lines or for the quiz, but not for both.
  const [trying, setTrying] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setText(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const type = (quiz: string): void => {
    setTyped(quiz);
    remember(".", { quiz });
  };
  return (
    <div class={trying ? "site-quiz site-trying" : "site-quiz"}>
      <div class="site-questions">
        <label>
          <b>Questions, one on each line</b>
          <textarea
            spellcheck={false}
            autocapitalize="off"
            placeholder={starter}
            value={typed}
            onInput={(event) => type(event.currentTarget.value)}
            onBlur={() => setText(typed)}
          />
        </label>
        <dl aria-label="Lines that you can write">
          {FORMATS.map(([line, asks]) => (
            <div key={line}>
              <dt>{line}</dt>
              <dd>{asks}</dd>
            </div>
          ))}
        </dl>
      </div>
      <Live python={python} what="make-quiz" text={text} shared />
      <button type="button" class="site-button" onClick={() => setTrying(!trying)}>
        {trying ? "Change the questions" : "Try the quiz"}
      </button>
    </div>
  );
}
