// The choice of rules for logs that state none: a preset, and house rules on top of it.

import { recall, remember, warnDamaged } from "./checker_storage.js";
import { $, element } from "./dom.js";
import { python } from "./python.js";

const preset = $("default-preset");
let fields = [];

export function chosenRules() {
  const texts = fields.map(({ name, control }) => [name, control.value.trim()]);
  return { preset: preset.value, changes: Object.fromEntries(texts.filter(([, text]) => text)) };
}

export async function restoreRules(onChange) {
  fields = (await python("checker.rule_fields")).map((field) => ({ ...field, control: controlFor(field) }));
  $("house-rules").replaceChildren(...fields.map(labelled));

  const kept = recall("rules", chosenRules(), (rules) => Object.keys(rules.changes));
  preset.value = kept.preset;
  if (!preset.value) preset.selectedIndex = 0;
  for (const { name, control } of fields) {
    control.value = kept.changes[name] ?? "";
    if (control.selectedIndex < 0) control.value = "";
  }
  // The form takes only what this version knows.
  if (JSON.stringify(chosenRules()) !== JSON.stringify(kept)) warnDamaged();
  showAndKeep();

  $("log-rules").onchange = () => {
    showAndKeep();
    onChange();
  };
  $("reset-rules").onclick = () => {
    for (const { control } of fields) control.value = "";
    $("log-rules").onchange();
  };
}

function controlFor({ name, choices }) {
  const options = ["", ...choices].map((choice) => new Option(choice, choice));
  return Object.assign(choices.length ? element("select", "", ...options) : element("input", ""), { name });
}

const labelled = ({ name, meaning, control }) =>
  element("label", "", element("span", "", element("b", "", name), element("small", "", meaning)), control);

function showAndKeep() {
  const rules = chosenRules();
  for (const { name, control, by_preset } of fields) {
    const unchanged = `${by_preset[rules.preset]} (preset)`;
    if (control.options) control.options[0].text = unchanged;
    else control.placeholder = unchanged;
    control.classList.toggle("changed", name in rules.changes);
  }
  const changes = Object.entries(rules.changes).map(([name, text]) => `${name}=${text}`);
  $("log-rules-gist").textContent = [rules.preset, ...changes].join(" ");
  $("reset-rules").disabled = !changes.length;
  remember("rules", rules);
}
