// The few things that no photo shows, asked before any verdict.

import { segmented, select } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { fieldView } from "./fields.js";
import { firstQuestions, seatsFor } from "./situation.js";

/** @import { Context } from "./index.js" */

const STREAKS = [0, 1, 2, 3, 4];
const LONGER_STREAKS = Array.from({ length: 16 }, (_, at) => at + STREAKS.length);

/**
 * Self-drawn, or from which seat, as the winner sees the table.
 * @param {Context} context
 */
export function payerControl({ rules, now, situation, names, setAll }) {
  const knowsSeat = situation.seat === now.seat;
  /** @param {Api.Seat} seat */
  const turnsAfter = (seat) =>
    (rules.seats.indexOf(seat) - rules.seats.indexOf(now.seat) + rules.players) % rules.players;
  /** @param {Api.Seat} seat @returns {[string, Child]} */
  const choice = (seat) => {
    const after = turnsAfter(seat);
    const side = after === 1 ? "right" : after === rules.players - 1 ? "left" : "across";
    const name = knowsSeat && h("small", {}, names[seat] ?? t(`wind.${seat}`));
    return [seat, [t(`side.${side}`), " ", name]];
  };
  const seats = seatsFor("discarder", rules, now).sort((a, b) => turnsAfter(b) - turnsAfter(a));
  const control = segmented({
    label: t("ask.from"),
    choices: [["self", t("field.self_draw.true")], ...seats.map(choice)],
    value: now.self_draw ? "self" : now.discarder,
    onChange: (from) =>
      setAll({
        self_draw: from === "self",
        discarder: seats.find((seat) => seat === from),
      }),
    key: "from",
  });
  control.classList.add("payers");
  return control;
}

/**
 * A side that was chosen before the seat was stays that side.
 * @param {Context} context
 * @param {Api.Seat} seat
 */
export function chooseWinner({ rules: { seats }, now, setAll }, seat) {
  const side = now.discarder && seats.indexOf(now.discarder) - seats.indexOf(now.seat);
  const discarder = side ? seats.at((seats.indexOf(seat) + side) % seats.length) : undefined;
  setAll({ seat, discarder });
}

/** @type {Record<string, (context: Context) => Child>} */
const CONTROLS = {
  seat: (context) =>
    segmented({
      label: t("ask.seat"),
      choices: context.rules.seats.map((seat) => [
        seat,
        [t(`wind.${seat}`), " ", seat === "east" && h("small", {}, t("sheet.dealer"))],
      ]),
      value: context.situation.seat,
      onChange: (seat) => seat && chooseWinner(context, seat),
      key: "ask.seat",
    }),
  from: payerControl,
  riichi: ({ situation: { flags }, set }) =>
    segmented({
      label: t("ask.riichi"),
      choices: [false, true].map((said) => [said, t(said ? "yes" : "no")]),
      value: flags?.includes("riichi"),
      onChange: (said) => set("flags", said ? ["riichi"] : []),
      key: "ask.riichi",
    }),
  dealer_streak({ situation: { dealer_streak: value }, set }) {
    /** @param {number | undefined} count */
    const onChange = (count) => count !== undefined && set("dealer_streak", count);
    /** @type {(counts: number[]) => [number | undefined, string][]} */
    const choices = (counts) => counts.map((count) => [count, String(count)]);
    const label = t("ask.dealer_streak");
    return h(
      ".spread.streaks",
      {},
      segmented({ label, choices: choices(STREAKS), value, onChange }),
      select({
        label: t("situation.more"),
        choices: [[undefined, "…"], ...choices(LONGER_STREAKS)],
        value,
        onChange,
      }),
    );
  },
};

/** @param {Context} context */
export function askView(context) {
  const { asked, open } = firstQuestions(context.situation, context);
  /** @param {string} id */
  const question = (id) =>
    h(
      ".question",
      { class: open.includes(id) && "open" },
      h("h2", {}, t(/** @type {"ask.seat"} */ (`ask.${id}`))),
      CONTROLS[id](context),
    );
  const round = context.fields.find(({ id }) => id === "round");
  return (
    asked.length > 0 &&
    h("section.card.ask", {}, round && fieldView(round, context), asked.map(question))
  );
}
