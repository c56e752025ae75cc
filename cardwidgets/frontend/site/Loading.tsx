/** How far Python has got, or why it has stopped. */

import type { JSX } from "preact";
import type { Python, State } from "./python";

interface Props {
  python: Python;
  state: State;
}

/** The last tenth of the bar stands for starting, which reports no progress. */
export const shareDone = (state: State): number => (state.is === "loading" ? state.share * 0.9 : 0);

function words(state: State): string {
  if (state.is === "ready") return "Setting out the cards…";
  if (state.is === "loading" && state.share === 1) return "Starting Python…";
  const share = state.is === "loading" ? state.share : 0;
  return `Downloading Python, which knows the rules… ${Math.round(share * 100)}%`;
}

function WhatToDo(): JSX.Element {
  return (
    <>
      Check your connection. On a school network a filter may be stopping it: ask for{" "}
      <span translate={false}>{new URL(".", location.href).href}</span> to be allowed.{" "}
      {window.top !== window && (
        <a href={location.href} target="_blank" rel="noopener">
          Or open this page in a tab of its own.
        </a>
      )}
    </>
  );
}

export function Failure({ python, state }: Props): JSX.Element | null {
  if (state.is !== "failed") return null;
  return (
    <div class="site-note site-trouble">
      <p role="alert">
        {state.downloading ? (
          <>
            <b>Python could not be downloaded.</b> <WhatToDo /> The first games work without it.
          </>
        ) : (
          <>
            <b>Python has stopped.</b> If it stops again, close other tabs or try a newer browser.
          </>
        )}{" "}
        <small>{state.reason}</small>
      </p>
      <button type="button" class="site-button" onClick={() => python.start()}>
        Try again
      </button>
    </div>
  );
}

/** Stands where a widget will be. */
export function Waiting({ python, state }: Props): JSX.Element {
  if (state.is === "failed") return <Failure python={python} state={state} />;
  return (
    <div class="site-waiting">
      <p>{words(state)}</p>
      <progress aria-label="Loading Python" value={state.is === "ready" ? 1 : shareDone(state)} />
      {state.is === "loading" && state.slow ? (
        <p role="alert">
          <b>Python is slow to arrive. It may still come.</b> <WhatToDo />
        </p>
      ) : (
        <p>
          <small>The first visit takes longest. After that, your browser keeps it.</small>
        </p>
      )}
    </div>
  );
}
