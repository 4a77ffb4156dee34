// Choosing a table's rules: a preset, and the house options on top of it.

import { api, errorText, loadRules } from "../lib/api.js";
import { button, notice } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h, loadStyles } from "../lib/dom.js";
import { addStrings, language, named, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { device } from "../lib/storage.js";
import { openEditor } from "./editor.js";
import { matches, searchBox } from "./search.js";
import { RULES } from "./strings.js";

addStrings(RULES);
await loadStyles("/static/rules/rules.css");

const nameOf = (rules) => named("preset", rules.id, rules.name);

function openPresets(current, onChange) {
  let presets = [];
  const [problem, list] = [h("div"), h(".stack")];
  const search = searchBox(() => draw());
  const dialog = openDialog({
    title: t("rules.choose"),
    body: [search, problem, list],
    size: "tall",
  });
  const fail = (error) => fill(problem, notice(errorText(error), { tone: "problem" }));
  const choose = async ({ id }) => {
    if (id !== current.id)
      onChange(await loadRules(id, device.get(`options.${id}`)).catch(() => loadRules(id)));
    dialog.close();
  };
  const entry = (preset) => {
    const chosen = preset.id === current.id;
    const facts = t("rules.facts", { players: preset.players, tiles: preset.hand_size });
    const text = h(
      "span",
      {},
      h("b", {}, nameOf(preset)),
      " ",
      language() === "en" && h("small", {}, preset.description),
      " ",
      h(
        "small",
        {},
        facts,
        preset.sourcing === "reconstructed" && ` · ${t("rules.reconstructed")}`,
      ),
    );
    const onclick = () => choose(preset).catch(fail);
    return h(
      "li",
      {},
      h(
        "button.preset",
        { "aria-current": chosen, "data-preset": preset.id, onclick },
        text,
        chosen && icon("check"),
      ),
    );
  };
  function draw() {
    const shelfOf = (preset) => (preset.sourcing === "club" ? "club" : preset.family);
    const found = presets.filter((preset) =>
      matches(search, [
        preset.id,
        preset.name,
        nameOf(preset),
        preset.description,
        named("family", preset.family),
      ]),
    );
    const shelves = new Set(["club", shelfOf(current), ...found.map(shelfOf)]);
    const sections = [...shelves].map((shelf) => {
      const members = found.filter((preset) => shelfOf(preset) === shelf);
      return (
        members.length > 0 &&
        h("section", {}, h("h3", {}, named("family", shelf)), h("ul", {}, members.map(entry)))
      );
    });
    fill(list, found.length ? sections : h("p.muted", {}, t("rules.nothing")));
  }
  api("/v1/rules").then(({ rules }) => {
    presets = rules;
    draw();
    list.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest" });
  }, fail);
}

/** Two buttons: the preset, and its house rules. `onChange` gets what `loadRules` returns. */
export function rulesBar(rules, onChange) {
  const changes = Object.keys(rules.overrides).length;
  const name = h(
    "span.rules-name",
    {},
    h("small", {}, t("rules.title")),
    " ",
    h("b", {}, nameOf(rules)),
  );
  const remember = (edited) => {
    device.set(`options.${edited.id}`, edited.overrides);
    onChange(edited);
  };
  const house = button(t("rules.house"), () => openEditor(rules, nameOf(rules), remember), {
    icon: "sliders",
    look: "small",
    key: "house",
  });
  if (changes) house.append(h("span.badge", {}, changes));
  const preset = h(
    "button.button",
    { "data-key": "presets", onclick: () => openPresets(rules, onChange) },
    name,
    icon("down"),
  );
  return h(".rules-bar", {}, preset, house);
}
