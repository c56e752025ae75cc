/** The scores of a class's games. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../shared/controls/Button";
import { Pane } from "../../shared/shell/Pane";
import { Shell } from "../../shared/shell/Shell";
import { Sentence } from "../../shared/words/Sentence";
import type { Desking } from "./Desk";

export function Games({ host, room, show }: Desking): JSX.Element {
  const { headline, details, kinds = [], rows = [], game = "", rounds } = room.get("games") ?? {};
  const [choosing, setChoosing] = useState(false);
  const deal = (kind: string): void =>
    void room.request("games", { kind }).then(() => setChoosing(false));
  const open = (screen: "game" | "odds", request: string, args = {}): void =>
    void room.request(request, args).then((done) => done && show(screen));
  const handlers = {
    games: !!game && { expanded: choosing, onClick: () => setChoosing(!choosing) },
    odds: rounds && { onClick: () => open("odds", "odds") },
  };
  return (
    <Shell host={room} name="Classroom" kind="cw-desk" sheet={game} handlers={handlers}>
      <Sentence>
        <b>{headline}</b> {choosing ? host.say("newGames") : details}
      </Sentence>
      {(choosing || !game) && (
        <div class="cw-row">
          {kinds.map(({ value, label }) => (
            <Button key={value} primary once onClick={() => deal(value)}>
              {label}
            </Button>
          ))}
        </div>
      )}
      <Pane class="cw-desk-pane">
        <ul class="cw-games" aria-label="Games">
          {rows.map(({ number, players: [first, second], score, state, over }) => (
            <li key={number}>
              <span>
                <bdi>{first}</bdi> <b>{score}</b> <bdi>{second}</bdi>
              </span>
              {over ? (
                <Button once onClick={() => open("game", "step_through", { number })}>
                  Step through
                </Button>
              ) : (
                <small>{state}</small>
              )}
            </li>
          ))}
        </ul>
      </Pane>
    </Shell>
  );
}
