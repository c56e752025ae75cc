/** The deck and the house rules as controls. Python checks them. */

import type { JSX } from "preact";
import { Button } from "../../shared/controls/Button";
import { RuleFields } from "../../shared/controls/RuleFields";
import { onEnter } from "../../shared/shell/keys";
import { DRAWN_SHAPES, ShapeIcon } from "../FourCard";
import { formOf, type TabProps } from "./scene";

const BOXES = { numbers: "Numbers", copies: "Copies of each", wilds: "Wilds", blanks: "Blanks" };

export function RulesForm({ host }: TabProps): JSX.Element {
  const { form: current, presets, ruleFields } = host.get("_scene");
  const [form, setForm] = formOf(host, "rules", current);
  const change = (changes: Partial<typeof form>): void => setForm({ ...form, ...changes });
  const use = (): void => void host.request("rules", { form });
  const toggle = (shape: string): void => {
    const others = form.shapes.filter((name) => name !== shape);
    change({ shapes: others.length < form.shapes.length ? others : [...others, shape] });
  };
  return (
    <>
      <fieldset class="cw-row" aria-label="Shapes">
        {[...new Set([...DRAWN_SHAPES, ...current.shapes])].map((shape) => (
          <Button key={shape} pressed={form.shapes.includes(shape)} onClick={() => toggle(shape)}>
            <ShapeIcon shape={shape} /> {shape}
          </Button>
        ))}
      </fieldset>
      <div class="cw-row cw-fields">
        {(Object.keys(BOXES) as (keyof typeof BOXES)[]).map((name) => (
          <label key={name} class="cw-field">
            {BOXES[name]}
            <input
              inputMode={name === "numbers" ? "text" : "numeric"}
              size={8}
              value={form[name]}
              onInput={(event) => change({ [name]: event.currentTarget.value })}
              onKeyDown={onEnter(use)}
            />
          </label>
        ))}
      </div>
      <div class="cw-row cw-fields">
        <RuleFields
          fields={ruleFields}
          values={form.rules}
          onChange={(rules) => change({ rules })}
        />
      </div>
      <div class="cw-row">
        <Button icon="check" primary once onClick={use}>
          Use this deck and these rules
        </Button>
        {presets.map(({ name, deck }, index) => (
          <Button key={index} onClick={() => change(deck)}>
            {name}
          </Button>
        ))}
      </div>
    </>
  );
}
