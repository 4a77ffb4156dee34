// What the organiser keeps out of sight: links, the history of steps, settings and files.

import { button, iconButton } from "../lib/controls.js";
import { confirmThen } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { engine } from "../lib/engine.js";
import { humanize, named, t, wordsFor } from "../lib/i18n.js";
import { asApiError } from "../lib/problem.js";
import { known, remember, tokenOf } from "../sheet/known.js";
import { newKey } from "../sheet/outbox.js";
import { downloadButton, openLinks } from "../sheet/share.js";
import { timeText } from "../sheet/words.js";
import { choicesOf, fieldOf, openForm, openStep } from "./form.js";
import { importButton } from "./importing.js";

/** @import { Desk } from "./desk.js" */
/** @import { Field, Values } from "./form.js" */

/** The same link each time, until it is revoked. @param {Desk} desk @returns {Promise<string | undefined>} */
async function linkForTables(desk) {
  const tablesKey = known("clubs")[desk.id].tablesKey ?? newKey();
  remember("clubs", desk.id, { tablesKey });
  const { token } = await desk.take({ kind: "issue_link", role: "tablet", label: "*" }, tablesKey);
  const refusal = await desk.api.office(token).then(() => null, asApiError);
  if (refusal?.code !== "wrong_token") return token;
  remember("clubs", desk.id, { tablesKey: newKey() });
  return linkForTables(desk);
}

/** @param {Desk} desk */
export function shareClub(desk) {
  /** @param {"write" | "read" | "own"} mode */
  const words = (mode) => ({
    name: t(`share.clubs.${mode}`),
    about: t(`share.clubs.${mode}.about`),
  });
  const modes = [
    { ...words("write"), token: () => linkForTables(desk) },
    words("read"),
    { ...words("own"), token: async () => tokenOf("clubs", desk.id) },
  ];
  openLinks(desk.href(), desk.isOrganiser ? modes : [words("read")]);
}

/** @param {Desk} desk */
function openIssuing(desk) {
  /** @type {Values} */
  const values = {};
  /** @type {Field[]} */
  const fields = [
    { id: "role", choices: choicesOf("role", ["tablet", "referee", "organiser"]) },
    { id: "table", type: "number" },
    { id: "label" },
  ];
  const body = [h("p.muted", {}, t("link.about")), fields.map((field) => fieldOf(field, values))];
  openForm(t("link.issue"), body, async (key) => {
    const { role } = values;
    const table = role === "tablet" ? values.table : undefined;
    const label = values.label ?? (table ? t("round.table", { table }) : named("role", role));
    const { token } = await desk.take({ kind: "issue_link", role, table, label }, key);
    const mode = { name: label, about: t("link.once", { label }), token: async () => token };
    openLinks(desk.href({ event: "" }), [mode]);
  });
}

/** @param {Desk} desk @param {Api.Office["links"]} links */
function linksCard(desk, links) {
  /** @param {(typeof links)[number]} link */
  const item = ({ id, label, role }) => {
    const revoke = () => desk.take({ kind: "revoke_link", link: id });
    return h(
      "li",
      {},
      h("bdi", {}, label === "*" ? t("share.clubs.write") : label),
      h("span.badge.over", {}, t(`role.${role}`)),
      iconButton(
        "close",
        t("link.revoke"),
        () => confirmThen(t("link.revoke"), t("link.revokeAbout"), revoke),
        { key: id },
      ),
    );
  };
  const issue = button(t("link.issue"), () => openIssuing(desk), {
    icon: "plus",
    look: "small",
    key: "issue",
  });
  const sorted = [...links].sort((a, b) => a.label.localeCompare(b.label, "en", { numeric: true }));
  return h(
    "section.card",
    {},
    h(".spread", {}, h("h2", {}, t("link.title")), issue),
    h("ul.rows", {}, sorted.map(item)),
  );
}

/** @param {Desk} desk @param {Api.Office["steps"][number]} step */
function stepText({ page }, { kind, about }) {
  const facts = [
    wordsFor("action", kind, { count: about.count }) ?? humanize(kind),
    page.events.find(({ id }) => id === about.event)?.name,
    page.members.find(({ id }) => id === about.member)?.name,
    page.games.find(({ id }) => id === about.game)?.players.join(", "),
    about.undoes && `#${about.undoes}`,
  ];
  return facts.filter(Boolean).join(" · ");
}

/** @param {Desk} desk @param {Api.Office["steps"][number]} step */
const confirmUndo = (desk, step) =>
  confirmThen(
    t("undo"),
    stepText(desk, step),
    () => desk.take({ kind: "undo", revision: step.revision }),
    t("undo"),
  );

/** Takes back the event's latest step that still stands. @param {Desk} desk */
export function undoButton(desk) {
  const step = desk.office?.steps.find(
    ({ undone, about }) => !undone && about.event === desk.eventId,
  );
  return (
    step &&
    step.kind !== "event" &&
    button(t("undo"), () => confirmUndo(desk, step), {
      icon: "undo",
      look: "small quiet",
      key: "undo",
    })
  );
}

/** @param {Desk} desk @param {Api.Office["steps"]} steps */
function historyCard(desk, steps) {
  /** @param {(typeof steps)[number]} step */
  const item = (step) =>
    h(
      "li",
      {},
      h(
        "span",
        {},
        h(
          "small.muted",
          {},
          `#${step.revision} · ${timeText(step.at)} · ${named("role", step.by)}`,
        ),
        h("br"),
        h(step.undone ? "s.muted" : "span", {}, stepText(desk, step)),
      ),
      desk.isOrganiser &&
        !step.undone &&
        step.kind !== "anonymise" &&
        iconButton("undo", t("undo"), () => confirmUndo(desk, step), {
          key: `undo.${step.revision}`,
        }),
    );
  return h("section.card", {}, h("h2", {}, t("sheet.history")), h("ul.rows", {}, steps.map(item)));
}

/** @param {Desk} desk */
function filesCard(desk) {
  /** @type {Field[]} */
  const fields = [
    { id: "time_zone", names: Intl.supportedValuesOf?.("timeZone") },
    { id: "day_starts", type: "number" },
    { id: "rating_floor", type: "checkbox" },
  ];
  const settings = () =>
    openStep(
      desk,
      t("club.settings"),
      { day_starts: 5, ...desk.page.settings, kind: "settings" },
      fields,
    );
  const whole = downloadButton(
    t("export.club"),
    () => engine.exportFile("clubs", desk.id, "json"),
    "json",
  );
  const items = [
    importButton(desk),
    whole,
    button(t("club.settings"), settings, { icon: "sliders", look: "small" }),
  ];
  return h("section.card", {}, h(".cluster", {}, items));
}

/** @param {Desk} desk */
export function officeView(desk) {
  const { links = [], steps = [] } = desk.office ?? {};
  const own = desk.isOrganiser && h(".stack", {}, filesCard(desk), linksCard(desk, links));
  return desk.isStaff && h(".two-columns", {}, own, historyCard(desk, steps));
}
