// The page at /: one hand at a time, with no game and no account.

import { errorText, loadRules } from "./lib/api.js";
import { button, notice } from "./lib/controls.js";
import { fill, h } from "./lib/dom.js";
import { onLanguageChange, t } from "./lib/i18n.js";
import { mountHeader } from "./lib/shell.js";
import { device, tab } from "./lib/storage.js";
import { rulesBar } from "./rules/index.js";
import { linkedRules } from "./rules/link.js";
import { mountScorer } from "./scorer/index.js";

const USUAL_RULES = { id: "tenhou" };
const [problem, bar, stage] = [h(".page-problem"), h("div"), h(".stage")];
const recap = h("button.recap", { onclick: () => scorer.showAnswer() });
const dock = h(".dock", { hidden: true });
let rules;
let scorer;

function onChange({ summary, draft }) {
  const { seat, round, self_draw } = draft;
  device.set("choices", { seat, round, self_draw });
  tab.set("draft", draft);
  recap.textContent = summary;
  dock.hidden = summary === null;
}

function useRules(chosen) {
  rules = chosen;
  device.set("rules", { id: rules.id, options: rules.overrides });
  fill(problem);
  fill(bar, rulesBar(rules, useRules));
  fill(
    dock,
    recap,
    button(t("hand.new"), () => scorer.newHand(), { icon: "camera", look: "primary", key: "new" }),
  );
  if (scorer) return scorer.update({ rules });
  const initial = tab.get("draft") ?? device.get("choices", {});
  scorer = mountScorer(stage, { rules, initial, onChange });
}

/** The first that the server takes of: a link's rules, this device's, their preset, the default. */
async function start() {
  const saved = device.get("rules", USUAL_RULES);
  let refusal;
  for (const choice of [linkedRules, () => saved, () => ({ id: saved.id }), () => USUAL_RULES]) {
    try {
      const wanted = choice();
      if (!wanted) continue;
      useRules(await loadRules(wanted.id, wanted.options));
      history.replaceState(null, "", location.pathname); // or a reload would undo later changes
      return fill(problem, refusal && notice(`${t("rules.unusable")} ${errorText(refusal)}`));
    } catch (error) {
      refusal ??= error;
      if (error.passing || error.status === 401) break;
    }
  }
  const action = button(t("retry"), start, { look: "small" });
  fill(problem, notice(errorText(refusal), { tone: "problem", action }));
}

mountHeader(document.querySelector("header"));
fill(document.querySelector("main"), problem, bar, stage, dock);
onLanguageChange(() => {
  if (rules) useRules(rules);
  start(); // patterns' meanings come from the server
});
window.addEventListener("hashchange", start);
start();
