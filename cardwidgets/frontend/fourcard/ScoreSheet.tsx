import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Frame, TableScene } from "./scene";

interface Props {
  seats: Frame["seats"];
  rounds: TableScene["sheet"];
}

/** The points of every finished round. */
export function ScoreSheet({ seats, rounds }: Props): JSX.Element {
  const sheet = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    sheet.current?.scrollTo({ top: sheet.current.scrollHeight });
  }, [rounds.length]);
  return (
    <div class="cw-moves">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section ref={sheet} class="cw-rounds cw-sheet" aria-label="Score sheet" tabIndex={0}>
        {rounds.length === 0 ? (
          <p>Each round's points are written here.</p>
        ) : (
          <table class="cw-table">
            <thead>
              <tr>
                <th scope="col">Round</th>
                <th scope="col">{seats[0].name}</th>
                <th scope="col">{seats[1].name}</th>
              </tr>
            </thead>
            <tbody>
              {rounds.map(([first, second], index) => (
                <tr key={index}>
                  <th scope="row">{index + 1}</th>
                  <td>{first}</td>
                  <td>{second}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </section>
    </div>
  );
}
