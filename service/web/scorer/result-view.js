// The screen of a hand: answer, tiles, situation and breakdown.

import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { same } from "../lib/objects.js";
import { withTiles } from "../lib/tile-view.js";
import { openPatterns } from "../rules/patterns.js";
import { answerView } from "./answer-view.js";
import { breakdownView, hasBreakdown } from "./breakdown-view.js";
import { checkView, photoNotes } from "./check-view.js";
import { fieldView } from "./fields.js";
import { hintsView } from "./hints-view.js";
import { unansweredFields } from "./situation.js";
import { premises, situationView } from "./situation-view.js";
import { stepsView } from "./steps-view.js";

/** @import { Outcome } from "./evaluate.js" */
/** @import { Context } from "./index.js" */

const TAKES_SEVERAL_TAPS = ["extras", "seats", "dice"];

/**
 * The answer above may grow or shrink: keep the controls in use under the user's finger.
 * @param {HTMLElement} part
 * @param {() => void} redraw
 */
function keepingStill(part, redraw) {
  const before = part.getBoundingClientRect().top;
  redraw();
  const moved = part.getBoundingClientRect().top - before;
  if (moved) (part.closest(".dialog-body") ?? window).scrollBy(0, moved);
}

/** @param {Context} context @param {Outcome | null} outcome */
function openFields(context, outcome) {
  const { situation, inGame } = context;
  const fields = outcome?.score && !inGame ? unansweredFields(situation, context) : [];
  return outcome?.score?.wins ? fields : fields.filter(({ id }) => id === "wild_tile");
}

/** @param {Context} context @param {Outcome | null} outcome */
export const isSettled = (context, outcome) =>
  !outcome?.score || (!context.hand.notes.length && !openFields(context, outcome).length);

/** @param {Api.Field} field @param {Context} context */
function openQuestion(field, context) {
  const { id, name, type } = field;
  const begun = id in context.situation;
  /** @type {Context["set"]} */
  const set = (_, value) =>
    context.setAll({ [id]: value, ...(TAKES_SEVERAL_TAPS.includes(type) && { answering: id }) });
  const label = t(begun ? "done" : "none");
  const finish = () => (begun ? context.set("answering", undefined) : context.set(id, null));
  const end = button(label, finish, {
    look: "small",
    key: "end",
    "aria-label": `${name}: ${label}`,
  });
  return h(".open-question", {}, fieldView(field, { ...context, set }), end);
}

/** @param {() => void} onRetry */
export function resultView(onRetry) {
  const answer = h("section.answer", { "aria-live": "polite", tabindex: -1 });
  const names = ["open-questions", "hints", "check", "situation", "breakdown"];
  const [questions, hints, check, situation, breakdown] = names.map((name) =>
    h(`section.card.${name}`),
  );
  let unfolded = false;
  /** @param {boolean} open */
  const onFold = (open) => {
    unfolded = open;
  };
  const showSituation = () => {
    situation.scrollIntoView({ block: "center" });
    /** @type {HTMLElement} */ (situation.querySelector("button, summary")).focus({
      preventScroll: true,
    });
  };

  /** @param {Context} context @param {Outcome | null} outcome */
  function drawOutcome(context, outcome) {
    const { rules, names, fields, inGame } = context;
    const { score, waits, explanation } = outcome ?? {};
    const unsettled = !isSettled(context, outcome);
    answer.classList.toggle("wins", Boolean(score?.wins) && !unsettled);
    answer.classList.toggle("unsettled", unsettled);
    fill(
      answer,
      unsettled && h("p.unsure", {}, icon("alert"), t("answer.unsure")),
      outcome ? answerView(outcome, context, onRetry) : h(".spinner"),
      score?.notes?.map(({ message }) => h("p.remark", {}, withTiles(message))),
      Boolean(score || waits?.length) && fields.length > 0 && premises(context, showSituation),
    );
    fill(
      questions,
      photoNotes(context),
      openFields(context, outcome).map((field) => openQuestion(field, context)),
    );
    fill(hints, explanation && hintsView(explanation, context));
    for (const card of [questions, hints]) card.hidden = !card.firstChild;
    // In a game, another winner's claim can change what this one is paid.
    const paid = explanation?.payments.map(({ from, to, amount }) => ({ from, to, amount }));
    const addsUp = same(paid, (inGame ? inGame.win?.score : score)?.payments);
    breakdown.hidden = !hasBreakdown(score);
    fill(
      breakdown,
      score && hasBreakdown(score) && breakdownView(score, rules, names),
      explanation && addsUp && stepsView(explanation, names),
      button(t("patterns.all"), () => openPatterns(rules), { look: "quiet small" }),
    );
  }

  /**
   * Until a change is `answered`, the last outcome stays, so that nothing flickers.
   * @param {Context} context
   * @param {Outcome | null} outcome
   * @param {boolean} answered
   * @param {boolean} [typed] Drawing the controls anew would swallow the tap that ends the typing.
   */
  function draw(context, outcome, answered, typed) {
    answer.setAttribute("aria-label", t("answer.title"));
    answer.setAttribute("aria-busy", String(!answered));
    if (answered || !outcome) drawOutcome(context, outcome);
    if (answered || typed) return;
    fill(check, checkView(context));
    fill(situation, situationView(context, { unfolded, onFold }));
  }

  const element = h(".result", {}, answer, questions, hints, check, situation, breakdown);
  let inSituation = false;
  for (const type of ["pointerdown", "keydown"])
    element.addEventListener(type, (event) => {
      inSituation = event.composedPath().includes(situation);
    });

  return {
    element,
    answer,
    clear() {
      inSituation = false;
      for (const part of [answer, questions, hints, check, situation, breakdown]) fill(part);
    },
    /** @type {typeof draw} */
    draw: (...state) =>
      inSituation ? keepingStill(situation, () => draw(...state)) : draw(...state),
  };
}
