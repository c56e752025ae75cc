import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TennisTableTraits } from "../../scenes";
import { GameForm, nameBoxes } from "../../shared/controls/GameForm";
import { RuleFields } from "../../shared/controls/RuleFields";
import { Select } from "../../shared/controls/Select";
import type { Host } from "../../shared/host/host";

interface Props {
  host: Host<TennisTableTraits>;
  onClose(): void;
}

export function NewGame({ host, onClose }: Props): JSX.Element {
  const scene = host.get("_new_game");
  const [opponent, setOpponent] = useState(scene.opponent);
  const [names, setNames] = useState([...scene.names]);
  const [rules, setRules] = useState(scene.rules);
  const start = async (): Promise<void> => {
    const seated = opponent === "friend" ? names : [names[0], scene.names[1]];
    if (await host.request("new", { opponent, names: seated, rules })) onClose();
  };
  const labels = ["Your name", "Your friend's name"].slice(0, opponent === "friend" ? 2 : 1);
  const fields = (
    <>
      <div>
        Opponent
        <Select
          label="Opponent"
          options={scene.opponents}
          value={opponent}
          onChange={setOpponent}
        />
      </div>
      {nameBoxes(labels, names, setNames)}
    </>
  );
  const replaces = host.get("_tables").game?.canUndo;
  return (
    <GameForm start="Deal" onStart={start} {...{ onClose, fields, replaces }}>
      <RuleFields fields={scene.ruleFields} values={rules} onChange={setRules} />
    </GameForm>
  );
}
