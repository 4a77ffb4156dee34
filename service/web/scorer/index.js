// Capture, check, situation and answer as one component, for the page and for the score sheet.

import { ApiError, send } from "../lib/api.js";
import { fill, h, loadStyles } from "../lib/dom.js";
import { addStrings, onLanguageChange } from "../lib/i18n.js";

import { summaryOf } from "./answer-view.js";

import { acceptFiles, captureView, fileInput, readingView } from "./capture.js";
import { openEntryDialog } from "./entry-dialog.js";
import { evaluate, rulesFields } from "./evaluate.js";
import * as hands from "./hand.js";
import { handStore } from "./hand-store.js";
import { openLiveView } from "./live.js";
import { readPhoto, shrink } from "./photo.js";
import { resultView } from "./result-view.js";
import { DEFAULTS, HAND_FIELDS, resolve } from "./situation.js";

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
    update: (changes) => scorer.update(changes),
    newHand: () => scorer.newHand(),
    showAnswer: () => scorer.result.answer.scrollIntoView({ block: "center" }),
    destroy: () => scorer.destroy(),
  };
}

class Scorer {
  screen = "capture"; // or "reading", or "hand"
  outcome = null;
  turn = 0; // an answer to an earlier turn is dropped
  stopped = new AbortController();
  result = resultView(() => this.refresh());

  constructor(element, options) {
    this.options = options;
    const { initial } = options;
    this.situation = only(initial, (key) => !HAND_FIELDS.includes(key));
    this.setHand(hands.fromRequest(initial));
    if (hands.pieces(this.store.hand()).length) this.screen = "hand";

    this.stage = h(".stage");
    const read = (file) => this.read(file);
    this.inputs = { camera: fileInput(read, "environment"), file: fileInput(read) };
    this.root = h(".scorer", {}, this.stage, this.result.element, Object.values(this.inputs));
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

  /** The rules guide the reader, so a photo that nobody has corrected is read anew under others. */
  update(changes) {
    const otherRules = changes.rules && changes.rules.id !== this.options.rules.id;
    Object.assign(this.options, changes);
    if (otherRules && this.screen === "hand" && this.photo && !this.store.canUndo())
      this.read(this.photo.file);
    else this.refresh();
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
    if (screen === "hand") this.result.answer.focus({ preventScroll: true });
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
      const isSame = file === this.photo?.file;
      URL.revokeObjectURL(this.photo?.url);
      this.setHand(hands.fromPhoto(found, this.options.rules), {
        file,
        url,
        reading: found.reading,
      });
      const { dora_indicators } = found.request;
      if (dora_indicators && !(isSame && "dora_indicators" in this.situation)) {
        this.situation = { ...this.situation, dora_indicators };
      }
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
        await openEntryDialog(this.store, this.options.rules, {});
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
    this.result.element.hidden = !inView;
    this.stage.hidden = inView;
    if (inView) this.result.draw(context, this.outcome, answered);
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
}

async function fetchSample() {
  const response = await send("/static/sample.jpg");
  return response.blob();
}
