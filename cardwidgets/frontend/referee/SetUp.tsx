import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { OwnDeck } from "../fourcard/lab/DeckGrid";
import type { RefereeTraits } from "../scenes";
import { GameForm, nameBoxes } from "../shared/controls/GameForm";
import { RuleFields } from "../shared/controls/RuleFields";
import { Select } from "../shared/controls/Select";
import type { Host } from "../shared/host/host";

interface Props {
  host: Host<RefereeTraits>;
  onClose(): void;
}

/** The game, the names and the house rules. */
export function SetUp({ host, onClose }: Props): JSX.Element {
  const { games, names: given, deck: dealt } = host.get("_form");
  const [game, setGame] = useState<string>(host.get("_scene").game);
  const [names, setNames] = useState([...given]);
  const [all, setAll] = useState(Object.fromEntries(games.map((of) => [of.value, of.rules])));
  const [deck, setDeck] = useState(dealt);
  const rules = all[game] ?? {};
  const start = async (): Promise<void> => {
    if (await host.request("new", { game, names, rules, deck })) onClose();
  };
  const fields = (
    <>
      <div>
        Game
        <Select label="Game" options={games} value={game} onChange={setGame} />
      </div>
      {nameBoxes(["First player", "Second player"], names, setNames)}
    </>
  );
  const replaces = host.get("_actions").some(({ request, off }) => request === "undo" && !off);
  return (
    <GameForm start="Start" onStart={start} {...{ onClose, fields, replaces }}>
      <RuleFields
        fields={games.find(({ value }) => value === game)?.ruleFields ?? []}
        values={rules}
        onChange={(changed) => setAll({ ...all, [game]: changed })}
      />
      {game === "fourcard" && (
        <OwnDeck
          {...{ host, deck }}
          onChange={(changes) => setDeck({ ...deck, ...changes })}
          onUse={start}
        />
      )}
    </GameForm>
  );
}
