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
import { OPTIONS } from "./strings/options.js";
import { PRESETS } from "./strings/presets.js";
import { RULES } from "./strings/rules.js";
import { VALUES } from "./strings/values.js";

addStrings({ ...OPTIONS, ...PRESETS, ...RULES, ...VALUES });
await loadStyles("/static/rules/rules.css");

const nameOf = (rules) => named("preset", rules.id, rules.name);

const BEST_SOURCED = ["club", "confirmed", "partly", "reconstructed"];
const FIRST_SHELVES = [
  "club",
  "riichi",
  "riichi_3",
  "sanma_points",
  "mcr",
  "hong_kong",
  "taiwanese",
  "sichuan",
];

function shelfOf({ sourcing, family, players }) {
  if (sourcing === "club") return "club";
  return named("family", `${family}_${players}`, null) ? `${family}_${players}` : family;
}

function openPresets(current, onChange) {
  let presets = [];
  const [problem, list] = [h(".editor-problem"), h(".presets")];
  const search = searchBox(() => draw());
  const dialog = openDialog({
    title: t("rules.choose"),
    body: [search, list],
    size: "tall",
  });
  dialog.footer.before(problem);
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
    const searching = search.value.trim() !== "";
    const found = presets.filter((preset) =>
      matches(search, [
        preset.id,
        preset.name,
        nameOf(preset),
        preset.description,
        named("family", shelfOf(preset)),
      ]),
    );
    const shelves = new Set([...FIRST_SHELVES, ...found.map(shelfOf)]);
    const sections = [...shelves].map((shelf) => {
      const members = found.filter((preset) => shelfOf(preset) === shelf);
      return (
        members.length > 0 &&
        h(
          "details.option-group",
          { open: searching || shelf === "club" },
          h("summary", {}, named("family", shelf)),
          h("ul", {}, members.map(entry)),
        )
      );
    });
    fill(
      list,
      !searching && current.sourcing !== "club" && h("ul", {}, entry(current)),
      found.length ? sections : h("p.muted", {}, t("rules.nothing")),
    );
  }
  api("/v1/rules").then(({ rules }) => {
    const rank = (preset) => BEST_SOURCED.indexOf(preset.sourcing);
    presets = rules.sort((one, other) => rank(one) - rank(other));
    draw();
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
