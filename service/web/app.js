// The page at /: one hand at a time, with no game and no account.

import { button, notice, problemNotice } from "./lib/controls.js";
import { fill, h } from "./lib/dom.js";
import { choiceOf, loadRules } from "./lib/engine.js";
import { onLanguageChange, t } from "./lib/i18n.js";
import { asApiError, errorText } from "./lib/problem.js";
import { openPage } from "./lib/shell.js";
import { device } from "./lib/storage.js";
import { rulesBar } from "./rules/index.js";
import { linkedRules } from "./rules/link.js";
import { receiveRules, withOptions } from "./rules/saved.js";
import { Scorer } from "./scorer/index.js";
import { keepWork, keptWork } from "./scorer/kept.js";

/** @import { Rules } from "./lib/engine.js" */

/** @type {Stored.RulesChoice} */
const USUAL_RULES = { id: "tenhou" };

const main = await openPage("games");
const [problem, bar, stage] = [h(".page-problem"), h("div"), h(".stage")];
const recap = h("button.recap", { onclick: () => scorer.showAnswer() });
const dock = h(".dock", { hidden: true });
/** @type {Rules | undefined} */
let rules;
/** @type {Scorer} */
let scorer;

function onEdit() {
  device.set("choices", { round: scorer.situation.round });
  keepWork(scorer);
}

/** @param {string | null} summary */
function onSummary(summary) {
  recap.textContent = summary;
  dock.hidden = summary === null;
}

/** @param {unknown} error */
const unusable = (error) =>
  fill(problem, notice(`${t("rules.unusable")} ${errorText(asApiError(error))}`));

/** @param {Rules} chosen @returns {void} */
function useRules(chosen) {
  rules = chosen;
  device.set("rules", choiceOf(rules));
  fill(problem);
  fill(
    bar,
    rulesBar(rules, useRules, () => scorer.fullRequest()),
  );
  fill(
    dock,
    recap,
    button(t("hand.new"), () => scorer.newHand(), { icon: "camera", look: "primary", key: "new" }),
  );
  /** @param {Api.Options} options */
  const onOptions = (options) => withOptions(chosen, options).then(useRules, unusable);
  const givens = { rules, fixed: {}, names: {}, onOptions };
  if (scorer) return scorer.update(givens);
  scorer = new Scorer(stage, givens, { ...keptWork(), onEdit, onSummary });
}

/** The first that the engine takes of: this device's rules, their preset, the default. */
async function loadOwn() {
  const saved = device.get("rules") ?? USUAL_RULES;
  let refusal;
  for (const { id, options, name } of [saved, { id: saved.id }, USUAL_RULES]) {
    try {
      useRules(await loadRules(id, options, name));
      return refusal && unusable(refusal);
    } catch (caught) {
      const error = asApiError(caught);
      refusal ??= error;
      if (error.passing || error.status === 401) break;
    }
  }
  fill(problem, problemNotice(refusal, button(t("retry"), start, { look: "small" })));
}

async function start() {
  await loadOwn();
  if (!rules) return;
  try {
    const linked = linkedRules();
    if (!linked) return;
    const received = await loadRules(linked.id, linked.options);
    history.replaceState(null, "", location.pathname); // or a reload would offer them again
    await receiveRules(received, linked.name, rules, useRules);
  } catch (error) {
    unusable(error);
  }
}

fill(main, problem, bar, stage, dock);
onLanguageChange(() => {
  if (rules) useRules(rules);
  loadOwn(); // names and meanings come from the engine
});
window.addEventListener("hashchange", start);
start();
