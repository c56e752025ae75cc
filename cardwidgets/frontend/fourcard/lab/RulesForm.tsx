/** The deck and the house rules as controls. Python checks them. */

import type { JSX } from "preact";
import { Button } from "../../shared/controls/Button";
import { RuleFields } from "../../shared/controls/RuleFields";
import { DeckGrid } from "./DeckGrid";
import { formOf, type TabProps } from "./scene";

function rulesForm(host: TabProps["host"]) {
  const current = host.get("_scene").form;
  const [typed, setForm] = formOf(host, "rules", current);
  const form = { ...current, ...typed }; // Work that was kept before the grid has no rows.
  const change = (changes: Partial<typeof form>): void => setForm({ ...form, ...changes });
  return { form, change, use: (): void => void host.request("rules", { form }) };
}

/** It stays in view while the form scrolls. */
export function UseRules({ host }: TabProps): JSX.Element {
  return (
    <div class="cw-row">
      <Button icon="check" primary once onClick={rulesForm(host).use}>
        Use this deck and these rules
      </Button>
    </div>
  );
}

export function RulesForm({ host }: TabProps): JSX.Element {
  const { presets, ruleFields } = host.get("_scene");
  const { form, change, use } = rulesForm(host);
  return (
    <>
      <DeckGrid host={host} deck={form} onChange={change} onUse={use} />
      <div class="cw-row cw-fields">
        <RuleFields
          fields={ruleFields}
          values={form.rules}
          onChange={(rules) => change({ rules })}
        />
      </div>
      <div class="cw-row">
        {presets.map(({ name, deck }, index) => (
          <Button key={index} onClick={() => change(deck)}>
            {name}
          </Button>
        ))}
      </div>
    </>
  );
}
