// Making and changing evenings, seasons and tournaments, and their penalties.

import { button, iconButton } from "../lib/controls.js";
import { confirmThen } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { signed } from "../sheet/figures.js";
import { choicesOf, fieldOf, openForm, openStep, rulesField } from "./form.js";

/** @import { Desk } from "./desk.js" */
/** @import { Field, Values } from "./form.js" */

/** @param {Values} values @returns {Field[][]} Those that most need, and the rest. */
function fieldsOf({ type }) {
  /** @type {(id: string) => Field} */
  const number = (id) => ({ id, type: "number" });
  /** @type {Field[]} */
  const days = [{ id: "first_day", type: "date", required: true }];
  if (type !== "evening") days.push({ id: "last_day", type: "date", required: type === "season" });
  const by = {
    id: "by",
    choices: choicesOf("by", ["sum", "average", "best_run", "best_run_places"]),
  };
  const ties = { id: "ties", choices: choicesOf("ties", ["", "average_place", "shared"]) };
  const ranking = [by, number("minimum_games"), number("run"), ties];
  if (type !== "tournament")
    return type === "season" ? [[...days, ...ranking], []] : [days, ranking];
  const lastHand = {
    id: "last_hand",
    choices: choicesOf("last_hand", ["finish", "one_more", "stop"]),
  };
  const rest = [
    number("warning_minutes"),
    number("absent_result"),
    { id: "city" },
    { id: "country" },
  ];
  return [
    [...days, number("minutes"), lastHand],
    [...ranking, ...rest],
  ];
}

/** @param {Desk} desk @param {Api.ClubEvent} [event] */
export function openEvent(desk, event) {
  const { id, rules: _, ...known } = event ?? {};
  /** @type {Values} */
  const values = { type: "evening", first_day: desk.page.today, minutes: 90, ...known, event: id };
  /** @type {Values} */
  const rules = { ...desk.page.request };
  const isSeated = event && desk.page.tournament?.rounds.length;
  const details = h(".stack");
  function draw() {
    const [usual, rest] = fieldsOf(values).map((some) => some.map((each) => fieldOf(each, values)));
    const more =
      rest.length > 0 && h("details", {}, h("summary", {}, t("sheet.more")), h(".stack", {}, rest));
    fill(details, usual, more);
  }
  const type = fieldOf(
    { id: "type", choices: choicesOf("type", ["evening", "season", "tournament"]) },
    values,
  );
  type.addEventListener("change", draw);
  draw();

  /** @param {string} key */
  async function save(key) {
    const last_day = values.type === "evening" ? undefined : values.last_day;
    const step = /** @type {Api.ClubStep} */ ({
      ...values,
      ...(!isSeated && rules),
      last_day,
      kind: "event",
    });
    const { about } = await desk.take(step, key);
    if (!event)
      location.assign(
        desk.href({ event: about.event, view: values.type === "tournament" ? "rounds" : "" }),
      );
  }
  const remove = () =>
    confirmThen(t("event.delete"), t("event.deleteAbout"), async () => {
      await desk.take({ kind: "delete_event", event: String(id) });
      location.assign(desk.href({ event: "" }));
    });
  openForm(
    t(event ? "event.edit" : "event.new"),
    [
      fieldOf({ id: "name", required: true }, values),
      !isSeated && [type, rulesField(rules)],
      details,
    ],
    save,
    { more: event && button(t("event.delete"), remove, { look: "quiet danger" }) },
  );
}

/** @param {Desk} desk */
export function openPenalty(desk) {
  /** @type {Field[]} */
  const fields = [
    { id: "name", label: t("event.player"), choices: desk.names.map((name) => [name, name]) },
    { id: "points", type: "number", required: true },
    { id: "reason" },
  ];
  if (desk.page.rankings.some(({ standings }) => standings.some((row) => "table_points" in row)))
    fields.splice(2, 0, { id: "table_points", type: "number" });
  const step = { kind: "penalty", event: desk.eventId };
  openStep(desk, t("penalty.add"), step, fields, t("penalty.about"));
}

/** @param {Desk} desk */
export function penaltyList(desk) {
  /** @param {Api.ClubPage["penalties"][number]} penalty */
  const item = ({ id, name, points, reason, revoked }) =>
    h(
      "li",
      {},
      h(
        revoked ? "s.muted" : "span",
        {},
        h("bdi", {}, name),
        " ",
        signed(-points || 0),
        " ",
        reason,
      ),
      desk.isStaff &&
        !revoked &&
        iconButton(
          "undo",
          t("penalty.revoke"),
          () => desk.act({ kind: "revoke_penalty", penalty: id }),
          { key: id },
        ),
    );
  const { penalties } = desk.page;
  return (
    penalties.length > 0 && [h("h3", {}, t("penalty.title")), h("ul.rows", {}, penalties.map(item))]
  );
}
