// Capture, check, situation and answer as one component, for the page and for the score sheet.

import { fill, h } from "../lib/dom.js";
import { rulesFields } from "../lib/engine.js";
import { onLanguageChange, t } from "../lib/i18n.js";
import { only } from "../lib/objects.js";
import { ApiError } from "../lib/problem.js";
import { openPatterns } from "../rules/patterns.js";
import { openTileSets } from "../teach/sets-dialog.js";
import { readWithOwnTiles } from "../teach/shelf.js";
import { askView } from "./ask-view.js";
import { acceptFiles, captureView, fileInput, readingView } from "./capture.js";
import { checkView } from "./check-view.js";
import { openEntryDialog } from "./entry-dialog.js";
import { evaluate, isFull } from "./evaluate.js";
import * as hands from "./hand.js";
import { handStore } from "./hand-store.js";
import { openLiveView } from "./live.js";
import { shrink } from "./photo.js";
import { isSettled, resultView } from "./result-view.js";
import { DEFAULTS, firstQuestions, HAND_FIELDS, resolve } from "./situation.js";
import { summaryOf } from "./words.js";

/** @import { Rules } from "../lib/engine.js" */
/** @import { CaptureActions } from "./capture.js" */
/** @import { Outcome } from "./evaluate.js" */
/** @import { HandStore } from "./hand-store.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Photo } from "./photo.js" */
/** @import { Names } from "./words.js" */

/**
 * In a game, payments depend on more than the hand. `win` is missing until the game has settled it.
 * @typedef {{ win?: Api.Step["wins"][number] }} InGame
 */
/**
 * What the caller decides.
 * @typedef {object} Givens
 * @property {Rules} rules
 * @property {Api.Request} fixed Fields that have no control. Its `flags` stay on.
 * @property {Names} names
 * @property {InGame} [inGame]
 * @property {(options: Api.Options) => unknown} [onOptions] Lets a hint change the rules.
 */
/**
 * @typedef {object} ScorerOptions
 * @property {Api.Request} initial The hand and situation to start from.
 * @property {{ hand: Hand, photo: Photo | null, corrected: boolean }} [resumed] In its hand's place.
 * @property {(draft: Api.Request) => void} onEdit Follows the user's edits, and never `update`.
 * @property {(summary: string | null) => void} [onSummary] Null unless a hand is in view.
 */
/**
 * All that the views draw from, and their ways to change it.
 * @typedef {ReturnType<Scorer["context"]>} Context
 */
/** @typedef {Blob | (() => Promise<Blob>)} Source A photo, or a function that fetches one. */

const RETRY_MS = 4000;
const STALE_MS = 700; // past this, the last answer no longer stands in for the one awaited

/** @param {string | null} [url] */
const release = (url) => url && URL.revokeObjectURL(url);

/** @type {() => Promise<Blob>} */
const fetchSample = async () =>
  fetch(new URL("../sample.jpg", import.meta.url))
    .then((response) => response.blob())
    .catch(() => Promise.reject(new ApiError({ code: "offline" })));

export class Scorer {
  /** @type {"capture" | "reading" | "hand"} */
  screen = "capture";
  /** @type {Photo | null} */
  photo = null;
  /** @type {Outcome | null} */
  outcome = null;
  /** @type {{ error: ApiError, source: Source } | null} */
  failed = null;
  /** @type {Pick<Scorer, "store" | "photo" | "situation"> | null} */
  previous = null;
  /** @type {{ text: string, undo?: () => void } | null} What became of a second photo. */
  retaken = null;
  /** @type {{ preview: string | null }} The photo that is being read. */
  job = { preview: null };
  turn = 0; // an answer to an earlier turn is dropped
  stopped = new AbortController();
  stage = h(".stage");
  result = resultView(() => this.refresh());

  /** @param {HTMLElement} element @param {Givens} givens @param {ScorerOptions} options */
  constructor(element, givens, options) {
    this.givens = givens;
    this.options = options;
    /** @type {Api.Request} */
    this.situation = only(options.initial, (key) => !HAND_FIELDS.includes(key));
    const { hand = hands.fromRequest(options.initial), photo, corrected } = options.resumed ?? {};
    /** @type {HandStore} */
    this.store = this.storeOf(hand, corrected);
    this.photo = photo ?? null;
    if (this.hasHand()) this.screen = "hand";

    /** @param {Blob} file */
    const read = (file) => this.read(file);
    this.inputs = { camera: fileInput(read, "environment"), file: fileInput(read) };
    this.root = h(".scorer", {}, this.stage, this.result.element, Object.values(this.inputs));
    fill(element, this.root);

    const { signal } = this.stopped;
    const topDialog = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? null;
    const isInUse = () => this.root.isConnected && topDialog() === this.root.closest("dialog");
    acceptFiles(isInUse, read, signal);
    signal.addEventListener(
      "abort",
      onLanguageChange(() => this.refresh()),
    );
    this.refresh();
  }

  /**
   * The rules guide the reader, so a photo that nobody has corrected is read anew under others.
   * @param {Givens} givens
   */
  update(givens) {
    const otherRules = givens.rules.id !== this.givens.rules.id;
    this.givens = givens;
    if (otherRules && this.screen === "hand" && this.photo?.file.size && !this.store.isCorrected())
      this.read(this.photo.file);
    else this.refresh();
  }

  showAnswer() {
    this.result.answer.scrollIntoView({ block: "center" });
  }

  /** The hand in view and its situation, or null unless it has all its tiles. */
  fullRequest() {
    const { hand, now, rules } = this.context();
    return isFull(hand, now, rules) ? { ...hands.toRequest(hand, rules), ...now } : null;
  }

  putAside() {
    const { store, photo, situation } = this;
    release(this.previous?.photo?.url);
    this.previous = { store, photo, situation };
  }

  takeBack() {
    Object.assign(this, this.previous, { previous: null, retaken: null, outcome: null });
    this.tell();
    this.show("hand");
  }

  /** Only the round is the table's. All else left over would score the next hand wrongly. */
  forgetSituation() {
    this.situation = only(this.situation, (key) => key === "round");
  }

  newHand() {
    this.putAside();
    this.forgetSituation();
    this.retaken = null;
    this.setHand(hands.fromRequest());
    this.show("capture");
    /** @type {HTMLElement} */ (this.stage.querySelector(".shutter")).focus({
      preventScroll: true,
    });
  }

  destroy() {
    this.turn++;
    this.stopped.abort();
    this.root.remove();
    for (const photo of [this.photo, this.previous?.photo]) release(photo?.url);
  }

  hasHand() {
    return hands.pieces(this.store.hand()).length > 0;
  }

  /** @param {Hand} hand @param {boolean} [corrected] */
  storeOf(hand, corrected) {
    return handStore(
      hand,
      () => this.givens.rules,
      () => this.edited(),
      corrected,
    );
  }

  /** @param {Hand} hand @param {Photo | null} photo */
  setHand(hand, photo = null) {
    Object.assign(this, { store: this.storeOf(hand), photo, outcome: null, failed: null });
    this.tell();
  }

  tell() {
    const hand = hands.toRequest(this.store.hand(), this.givens.rules);
    this.options.onEdit({ ...this.situation, ...hand });
  }

  edited(typed = false) {
    this.tell();
    this.refresh(typed);
  }

  /** @param {Scorer["screen"]} screen */
  show(screen) {
    this.screen = screen;
    this.refresh();
    this.scrollToTop();
    if (screen === "hand") this.result.answer.focus({ preventScroll: true });
  }

  context() {
    const { store, photo, situation, retaken, givens } = this;
    const hand = store.hand();
    /** @param {Record<string, unknown>} fields @param {boolean} [typed] */
    const setAll = (fields, typed) => {
      this.situation = { ...this.situation, ...fields };
      this.edited(typed);
    };
    /** @type {(field: string, value: unknown, typed?: boolean) => void} */
    const set = (field, value, typed) => setAll({ [field]: value }, typed);
    const retake = () => this.inputs.camera.click();
    const resolved = resolve(situation, givens.fixed, hand, givens.rules);
    return { ...givens, store, photo, situation, hand, set, setAll, retake, retaken, ...resolved };
  }

  photoRequest() {
    const { rules, now } = this.context();
    return { ...rulesFields(rules), ...only(now, (key) => key in DEFAULTS) };
  }

  /** @param {Source} source @param {Api.PhotoAnswer} [answer] The live view brings its own. */
  async read(source, answer) {
    /** @type {Scorer["job"]} */
    const job = { preview: null };
    this.job = job;
    this.show("reading");
    const isWanted = () =>
      this.job === job && this.screen === "reading" && !this.stopped.signal.aborted;
    try {
      const file = typeof source === "function" ? await source() : source;
      const small = answer ? file : await shrink(file);
      job.preview = small && URL.createObjectURL(small);
      if (isWanted()) this.refresh();
      const found = answer ?? (await readWithOwnTiles(small ?? file, this.photoRequest()));
      if (!isWanted()) return release(job.preview);
      this.take(found, { file, sent: small ?? file, url: job.preview, reading: found.reading });
      this.show("hand");
    } catch (error) {
      release(job.preview);
      if (!(error instanceof ApiError)) throw error;
      if (!isWanted()) return;
      this.failed = { error, source };
      this.show("capture");
    }
  }

  /** @param {Api.PhotoAnswer} found @param {Photo} photo */
  take(found, photo) {
    const hand = hands.fromPhoto(found, this.givens.rules);
    const isAgain = photo.file === this.photo?.file;
    this.retaken = null;
    if (isAgain) release(this.photo?.url);
    else if (this.hasHand()) {
      if (!hands.pieces(hand).length) {
        this.retaken = { text: t("retake.nothing") };
        return release(photo.url);
      }
      const isSame = hands.isSameHand(hand, this.store.hand());
      this.putAside();
      if (!isSame) this.forgetSituation();
      this.retaken = {
        text: t(isSame ? "retake.same" : "retake.other"),
        undo: () => this.takeBack(),
      };
    }
    const { dora_indicators } = found.request;
    if (dora_indicators && !(isAgain && "dora_indicators" in this.situation))
      this.situation = { ...this.situation, dora_indicators };
    this.setHand(hand, photo);
  }

  /** @returns {CaptureActions} */
  captureActions() {
    const { failed } = this;
    const back = () => (this.hasHand() ? this.show("hand") : this.takeBack());
    return {
      camera: () => this.inputs.camera.click(),
      file: () => this.inputs.file.click(),
      live: async () => {
        const taken = await openLiveView(this.photoRequest());
        if (taken) this.read(taken.blob, taken.answer);
      },
      enter: async () => {
        await openEntryDialog(this.store, this.givens.rules, {});
        if (this.hasHand()) this.show("hand");
      },
      teach: () => openTileSets(this.givens.rules),
      patterns: () => openPatterns(this.givens.rules),
      sample: () => this.read(fetchSample),
      retry: () => failed && this.read(failed.source),
      back: this.hasHand() || this.previous ? back : undefined,
    };
  }

  /** @param {Context} context */
  mustAsk(context) {
    const { hand, now, rules, situation } = context;
    return isFull(hand, now, rules) && firstQuestions(situation, context).open.length > 0;
  }

  async refresh(typed = false) {
    const turn = ++this.turn;
    const context = this.context();
    if (this.mustAsk(context)) this.outcome = null;
    this.draw(context, false, typed);
    if (this.screen !== "hand" || this.mustAsk(context)) return;
    const stale = setTimeout(() => {
      if (turn !== this.turn) return;
      this.outcome = null;
      this.draw(context, false, true);
    }, STALE_MS);
    const outcome = await evaluate(context.hand, context.now, context.rules);
    clearTimeout(stale);
    if (turn !== this.turn) return;
    this.outcome = outcome;
    this.draw(context, true);
    if (outcome.error?.passing) setTimeout(() => turn === this.turn && this.refresh(), RETRY_MS);
  }

  /** @param {Context} context @param {boolean} answered @param {boolean} [typed] */
  draw(context, answered, typed) {
    const { screen, stage, outcome, result } = this;
    const asking = screen === "hand" && this.mustAsk(context);
    const [wasAsking, showsResult] = [result.element.hidden, screen === "hand" && !asking];
    result.element.hidden = !showsResult;
    stage.hidden = showsResult;
    const cancel = () => this.show(this.hasHand() ? "hand" : "capture");
    if (showsResult) result.draw(context, outcome, answered, typed);
    else if (asking)
      fill(
        stage,
        h(".stack.asking", {}, askView(context), h(".card.check", {}, checkView(context))),
      );
    else if (screen === "reading")
      fill(stage, readingView(this.job.preview, askView(context), cancel));
    else fill(stage, captureView(this.captureActions(), this.failed?.error));
    if (showsResult) fill(stage);
    else result.clear();
    if (showsResult && wasAsking) this.scrollToTop();
    const said = outcome ? summaryOf(outcome, context.rules, context.names) : "…";
    const summary = isSettled(context, outcome) ? said : t("answer.soFar", { summary: said });
    this.options.onSummary?.(screen !== "hand" ? null : asking ? "" : summary);
  }

  scrollToTop() {
    (this.root.closest(".dialog-body") ?? window).scrollTo(0, 0);
  }
}
