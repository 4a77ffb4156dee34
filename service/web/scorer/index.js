// Capture, check, situation and answer as one component, for the page and for the score sheet.

import { ApiError, send } from "../lib/api.js";
import { fill, h, loadStyles } from "../lib/dom.js";
import { addStrings, onLanguageChange, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { answerView, summaryOf } from "./answer-view.js";
import { breakdownView, hasBreakdown } from "./breakdown-view.js";
import { acceptFiles, captureView, fileInput, readingView } from "./capture.js";
import { checkView } from "./check-view.js";
import { openEntryDialog } from "./entry-dialog.js";
import { evaluate, rulesFields } from "./evaluate.js";
import * as hands from "./hand.js";
import { handStore } from "./hand-store.js";
import { openLiveView } from "./live.js";
import { readPhoto, shrink } from "./photo.js";
import { DEFAULTS, HAND_FIELDS, resolve } from "./situation.js";
import { situationView } from "./situation-view.js";
import { ANSWER } from "./strings/answer.js";
import { HAND } from "./strings/hand.js";
import { SITUATION } from "./strings/situation.js";

addStrings({ ...ANSWER, ...HAND, ...SITUATION });
await Promise.all(
  ["capture", "hand", "answer"].map((name) => loadStyles(`/static/scorer/${name}.css`)),
);

const RETRY_MS = 4000;
const only = (object, keeps) =>
  Object.fromEntries(Object.entries(object).filter(([key]) => keeps(key)));

/**
 * Options:
 * - `rules`: what `loadRules` returns.
 * - `fixed`: request fields that the caller decides; they have no control. Its `flags` stay on.
 * - `names`: a player's name for each seat.
 * - `initial`: a request to start from.
 * - `onChange({ request, score, summary, draft })`: `request` and `score` are null until the tiles
 *   on screen have been scored. `summary` is null unless a hand is in view. `draft` suits `initial`.
 *
 * Returns `{ update({ rules, fixed, names }), newHand(), showAnswer(), destroy() }`.
 */
export function mountScorer(element, options) {
  const scorer = new Scorer(element, {
    fixed: {},
    names: {},
    initial: {},
    onChange() {},
    ...options,
  });
  return {
    update(changes) {
      Object.assign(scorer.options, changes);
      scorer.refresh();
    },
    newHand: () => scorer.newHand(),
    showAnswer: () => scorer.showAnswer(),
    destroy: () => scorer.destroy(),
  };
}

class Scorer {
  screen = "capture"; // or "reading", or "hand"
  outcome = null;
  turn = 0; // an answer to an earlier turn is dropped
  stopped = new AbortController();
  parts = {
    answer: h("section.answer", { "aria-live": "polite", tabindex: -1 }),
    check: h("section.card.check"),
    situation: h("section.card.situation"),
    breakdown: h("section.card.breakdown"),
  };

  constructor(element, options) {
    this.options = options;
    const { initial } = options;
    this.situation = only(initial, (key) => !HAND_FIELDS.includes(key));
    this.setHand(hands.fromRequest(initial));
    if (hands.pieces(this.store.hand()).length) this.screen = "hand";

    const { answer, check, situation, breakdown } = this.parts;
    this.result = h(
      ".result",
      {},
      h(".column", {}, answer, breakdown),
      h(".column", {}, check, situation),
    );
    this.stage = h(".stage");
    const read = (file) => this.read(file);
    this.inputs = { camera: fileInput(read, "environment"), file: fileInput(read) };
    this.root = h(".scorer", {}, this.stage, this.result, Object.values(this.inputs));
    fill(element, this.root);

    const { signal } = this.stopped;
    const topDialog = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? null;
    acceptFiles(
      () => this.root.isConnected && topDialog() === this.root.closest("dialog"),
      read,
      signal,
    );
    signal.addEventListener(
      "abort",
      onLanguageChange(() => this.refresh()),
    );
    queueMicrotask(() => this.refresh()); // once the caller has what `mountScorer` returns
  }

  destroy() {
    this.turn++;
    this.stopped.abort();
    this.root.remove();
    for (const photo of [this.photo, this.previous?.photo]) URL.revokeObjectURL(photo?.url);
  }

  setHand(hand, photo = null) {
    this.store = handStore(
      hand,
      () => this.options.rules,
      () => this.refresh(),
    );
    Object.assign(this, { photo, outcome: null, failed: null });
  }

  show(screen) {
    this.screen = screen;
    this.refresh();
    (this.root.closest(".dialog-body") ?? window).scrollTo(0, 0);
    if (screen === "hand") this.parts.answer.focus({ preventScroll: true });
  }

  /** Seat, round and the kind of win are kept. Riichi or dora left over would score wrongly. */
  newHand() {
    const { store, photo, situation } = this;
    URL.revokeObjectURL(this.previous?.photo?.url);
    this.previous = { store, photo, situation };
    this.situation = only(situation, (key) => key in DEFAULTS);
    this.setHand(hands.fromRequest());
    this.show("capture");
    this.stage.querySelector(".shutter").focus({ preventScroll: true });
  }

  showAnswer() {
    this.parts.answer.scrollIntoView({ block: "center" });
  }

  context() {
    const { rules, fixed, names } = this.options;
    const { store, photo, situation } = this;
    const hand = store.hand();
    const set = (field, value) => {
      this.situation = { ...this.situation, [field]: value };
      this.refresh();
    };
    const retake = () => this.inputs.camera.click();
    return {
      rules,
      names,
      store,
      photo,
      situation,
      hand,
      set,
      retake,
      ...resolve(situation, fixed, hand, rules),
    };
  }

  photoRequest() {
    const { rules, now } = this.context();
    return { ...rulesFields(rules), ...only(now, (key) => key in DEFAULTS) };
  }

  /** `source` is a file, or a function that fetches one. The live view brings its own `answer`. */
  async read(source, answer) {
    this.preview = null;
    this.show("reading");
    const job = Symbol();
    this.job = job;
    const isWanted = () =>
      this.job === job && this.screen === "reading" && !this.stopped.signal.aborted;
    let url = null;
    try {
      const file = typeof source === "function" ? await source() : source;
      const small = answer ? file : await shrink(file);
      url = small && URL.createObjectURL(small);
      this.preview = url;
      if (isWanted()) this.refresh();
      const found = answer ?? (await readPhoto(small ?? file, this.photoRequest()));
      if (!isWanted()) return URL.revokeObjectURL(url);
      URL.revokeObjectURL(this.photo?.url);
      this.setHand(hands.fromPhoto(found), { url, reading: found.reading });
      const { dora_indicators } = found.request;
      if (dora_indicators) this.situation = { ...this.situation, dora_indicators };
      this.show("hand");
    } catch (error) {
      URL.revokeObjectURL(url);
      if (!(error instanceof ApiError)) throw error;
      if (!isWanted()) return;
      this.failed = { error, source };
      this.show("capture");
    }
  }

  captureActions() {
    const hasHand = hands.pieces(this.store.hand()).length > 0;
    const back = () => {
      if (!hasHand) Object.assign(this, this.previous, { previous: null });
      this.show("hand");
    };
    return {
      camera: () => this.inputs.camera.click(),
      file: () => this.inputs.file.click(),
      live: async () => {
        const taken = await openLiveView(this.photoRequest());
        if (taken) this.read(taken.blob, taken.answer);
      },
      enter: async () => {
        await openEntryDialog(this.store, this.options.rules);
        if (hands.pieces(this.store.hand()).length) this.show("hand");
      },
      sample: () => this.read(fetchSample),
      retry: () => this.read(this.failed.source),
      back: (hasHand || this.previous) && back,
    };
  }

  async refresh() {
    const turn = ++this.turn;
    const context = this.context();
    const { hand, now, rules } = context;
    this.draw(context, false);
    if (this.screen !== "hand") return;
    const outcome = await evaluate(hand, now, rules);
    if (turn !== this.turn) return;
    this.outcome = outcome;
    this.draw(context, true);
    if (outcome.error?.passing) setTimeout(() => turn === this.turn && this.refresh(), RETRY_MS);
  }

  draw(context, answered) {
    const { hand, rules, names, situation } = context;
    const inView = this.screen === "hand";
    this.result.hidden = !inView;
    this.stage.hidden = inView;
    if (inView) keepingStill(this.parts.situation, () => this.drawHand(context, answered));
    else if (this.screen === "capture")
      fill(this.stage, captureView(this.captureActions(), this.failed?.error));
    else
      fill(
        this.stage,
        readingView(this.preview, () => this.show("capture")),
      );
    const { request = null, score = null } = answered ? this.outcome : {};
    const summary = inView ? (this.outcome ? summaryOf(this.outcome, rules, names) : "") : null;
    const draft = { ...situation, ...hands.toRequest(hand, rules) };
    this.options.onChange({ request, score, summary, draft });
  }

  drawHand(context, answered) {
    const { answer, check, situation, breakdown } = this.parts;
    const { hand, rules, names, store } = context;
    const { outcome } = this;
    answer.setAttribute("aria-label", t("answer.title"));
    answer.setAttribute("aria-busy", !answered);
    if (!answered) {
      fill(check, checkView(context));
      const onFold = (unfolded) => Object.assign(this, { unfolded });
      fill(situation, situationView(context, { unfolded: this.unfolded, onFold }));
      if (outcome) return; // the last answer stays until the next is here, so nothing flickers
    }
    const onWait = (code) => store.edit((draft) => hands.setWinning(draft, hands.piece(code)));
    const isUnsure = outcome?.score && hand.notes.length > 0;
    answer.classList.toggle("wins", Boolean(outcome?.score?.wins));
    fill(
      answer,
      outcome
        ? answerView(outcome, { rules, names, onWait, onRetry: () => this.refresh() })
        : h(".spinner"),
      isUnsure && h("p.unsure", {}, icon("alert"), t("answer.unsure")),
    );
    breakdown.hidden = !hasBreakdown(outcome?.score);
    fill(breakdown, !breakdown.hidden && breakdownView(outcome.score, rules, names));
  }
}

async function fetchSample() {
  const response = await send("/static/sample.jpg");
  return response.blob();
}

/** The answer above may grow or shrink: keep the controls in use under the user's finger. */
function keepingStill(part, redraw) {
  const inUse = part.matches(":focus-within, :hover");
  const before = part.getBoundingClientRect().top;
  redraw();
  const moved = part.getBoundingClientRect().top - before;
  if (inUse && moved) (part.closest(".dialog-body") ?? window).scrollBy(0, moved);
}
