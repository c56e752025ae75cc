/** Draws each question in `window.questions`, with no marks, and notes the answers given. */

import { render } from "preact";
import { Answering, Asked } from "../../cardwidgets/frontend/quiz/Asked";

window.answers = [];
const guess = { key: "", answer: undefined, votes: [], give() {}, vote() {} };
render(
  window.questions.map((asked) => (
    <section key={asked.kind}>
      <Asked asked={asked} />
      <Answering asked={asked} guess={guess} onAnswer={(code) => window.answers.push(code)} />
    </section>
  )),
  document.body,
);
