// Choosing a table's rules: a preset, and the house options on top of it.

import {
  button,
  fileButton,
  iconButton,
  notice,
  problemNotice,
  searchBox,
} from "../lib/controls.js";
import { confirmThen, openDialog } from "../lib/dialog.js";
import { fill, h, readFile } from "../lib/dom.js";
import { engine, loadRules } from "../lib/engine.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { device } from "../lib/storage.js";
import { openEditor } from "./editor.js";
import { forgetRules, keep, keepAs, savedRules } from "./saved.js";
import { matches } from "./search.js";

/** @import { Rules } from "../lib/engine.js" */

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

/** @param {Rules} current @param {(rules: Rules) => void} onChange */
function openPresets(current, onChange) {
  /** @type {Api.Preset[]} */
  let presets = [];
  const [problem, list] = [h(".editor-problem"), h(".presets")];
  const search = searchBox(() => draw());
  const dialog = openDialog({
    title: t("rules.choose"),
    body: [search, list],
    footer: fileButton(t("rules.openFile"), (file) => open(file).catch(fail), { look: "small" }),
    size: "tall",
  });
  dialog.footer.before(problem);
  /** @param {unknown} error */
  const fail = (error) => fill(problem, problemNotice(error));
  /** @param {File} file */
  async function open(file) {
    const sent = { toml: await readFile(file), file_name: file.name };
    const { rules, options, name } = await engine.readRulesFile(sent);
    onChange(keepAs(await loadRules(rules, options), name));
    if (current.saved === undefined) keep(current);
    dialog.close();
  }

  /** @param {Required<Stored.RulesChoice>} choice */
  const savedEntry = ({ id, options, name }) => {
    const use = async () => {
      onChange(await loadRules(id, options, name));
      dialog.close();
    };
    const forget = () =>
      confirmThen(t("rules.forget", { name }), t("rules.forgetAbout"), () => {
        forgetRules(name);
        if (current.saved === name) onChange({ ...current, saved: undefined });
        draw();
      });
    const base = h("small", {}, presets.find((preset) => preset.id === id)?.name ?? id);
    const attributes = { "aria-current": current.saved === name, onclick: () => use().catch(fail) };
    return h(
      "li.spread",
      {},
      h("button.preset", attributes, h("span", {}, h("b", { dir: "auto" }, name), " ", base)),
      iconButton("trash", t("rules.forget", { name }), forget),
    );
  };

  /** @param {Api.Preset} preset */
  const choose = async ({ id }) => {
    if (id === current.id && current.saved === undefined) return dialog.close();
    /** @param {Api.Options} [options] */
    const use = async (options) => {
      onChange(await loadRules(id, options));
      dialog.close();
    };
    const own = device.get(`options.${id}`);
    await use(own ?? undefined).catch((error) => {
      const plain = () => use().catch(fail);
      const action =
        own && !error.passing && button(t("rules.withoutOptions"), plain, { look: "small" });
      fill(problem, problemNotice(error, action));
    });
  };
  /** @param {Api.Preset} preset */
  const entry = (preset) => {
    const chosen = preset.id === current.id && current.saved === undefined;
    const facts = t("rules.facts", { players: preset.players, tiles: preset.hand_size });
    const text = h(
      "span",
      {},
      h("b", {}, preset.name),
      " ",
      h("small", {}, preset.description),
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
      matches(search.value, [
        preset.id,
        preset.name,
        preset.description,
        preset.shelf_name,
        preset.keywords,
      ]),
    );
    const shelves = new Set([...FIRST_SHELVES, ...found.map(({ shelf }) => shelf)]);
    const own = savedRules().filter(({ name }) => matches(search.value, [name]));
    const sections = [...shelves].map((shelf) => {
      const members = found.filter((preset) => preset.shelf === shelf);
      return (
        members.length > 0 &&
        h(
          "details.option-group",
          { open: searching || shelf === "club" },
          h("summary", {}, members[0].shelf_name),
          h("ul", {}, members.map(entry)),
        )
      );
    });
    fill(
      list,
      own.length > 0 && [h("h3", {}, t("rules.yours")), h("ul.saved", {}, own.map(savedEntry))],
      !searching &&
        current.saved === undefined &&
        current.sourcing !== "club" &&
        h("ul", {}, entry(current)),
      found.length + own.length ? sections : h("p.muted", {}, t("rules.nothing")),
    );
  }
  engine.presets().then(({ rules }) => {
    /** @param {Api.Preset} preset */
    const rank = (preset) => BEST_SOURCED.indexOf(preset.sourcing);
    presets = rules.sort((one, other) => rank(one) - rank(other));
    draw();
  }, fail);
}

/**
 * Two buttons: the preset, and its house rules. `onChange` gets what `loadRules` returns.
 * @param {Rules} rules
 * @param {(rules: Rules) => void} onChange
 * @param {() => Api.Request | null} handInView For trying a new pattern on.
 */
export function rulesBar(rules, onChange, handInView = () => null) {
  const changes = Object.keys(rules.overrides).length;
  const name = h(
    "span.rules-name",
    {},
    h("small", {}, t("rules.title")),
    " ",
    h("b", { dir: "auto" }, rules.saved ?? rules.name),
  );
  const edit = () => openEditor(rules, (edited) => onChange(keep(edited)), handInView);
  const house = button(t("rules.house"), edit, {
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
  const notices = rules.notices.map((text) => notice(text));
  return h(".stack", {}, h(".rules-bar", {}, preset, house), notices);
}
