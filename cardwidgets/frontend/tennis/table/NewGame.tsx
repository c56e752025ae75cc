import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TennisTableTraits } from "../../scenes";
import { Button } from "../../shared/controls/Button";
import { RuleFields } from "../../shared/controls/RuleFields";
import { Select } from "../../shared/controls/Select";
import type { Host } from "../../shared/host/host";
import "./new-game.css";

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
  const onKeyDown = (event: KeyboardEvent): void => {
    const inBox = event.target instanceof HTMLInputElement;
    if (event.key === "Enter" && inBox && !event.shiftKey) void start();
    else if (event.key === "Escape") onClose();
    else return;
    event.preventDefault();
  };
  const nameBox = (seat: number, words: string): JSX.Element => (
    <label>
      {words}
      <input
        type="text"
        value={names[seat]}
        onInput={(e) =>
          setNames(names.map((old, at) => (at === seat ? e.currentTarget.value : old)))
        }
      />
    </label>
  );
  return (
    <form class="cw-new-game" aria-label="New game" onKeyDown={onKeyDown}>
      <div class="cw-fields">
        <div>
          Opponent
          <Select
            label="Opponent"
            options={scene.opponents}
            value={opponent}
            onChange={setOpponent}
          />
        </div>
        {nameBox(0, "Your name")}
        {opponent === "friend" && nameBox(1, "Your friend's name")}
      </div>
      <RuleFields fields={scene.ruleFields} values={rules} onChange={setRules} />
      <div class="cw-row">
        <Button primary once onClick={start}>
          Deal
        </Button>
        <Button onClick={onClose}>Cancel</Button>
        {host.get("_tables").game?.canUndo && (
          <span>This replaces your game. Resume will bring it back.</span>
        )}
      </div>
    </form>
  );
}
