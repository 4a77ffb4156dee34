// The roster: adding, renaming, merging and forgetting.

import { button, iconButton } from "../lib/controls.js";
import { confirmThen } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { formatList, t } from "../lib/i18n.js";
import { only } from "../lib/objects.js";
import { fieldOf, linesOf, openForm, openStep } from "./form.js";

/** @import { Desk } from "./desk.js" */
/** @import { Values } from "./form.js" */

const PARTICULARS = ["club", "first_name", "last_name", "country", "ema_number"];

/** @param {Desk} desk */
function openAdding(desk) {
  /** @type {Values} */
  const values = {};
  openForm(
    t("member.add"),
    fieldOf({ id: "names", type: "lines", required: true }, values),
    (key) => desk.take({ kind: "add_members", names: linesOf(values.names) }, key),
  );
}

/** @param {Desk} desk @param {string} name @param {Api.Member} [member] */
function openMember(desk, name, member) {
  const others = desk.names.filter((other) => other !== name);
  /** @type {import("./form.js").Field} */
  const into = { id: "into", choices: others.map((other) => [other, other]) };
  function merge() {
    dialog.close();
    openStep(
      desk,
      t("member.merge"),
      { kind: "merge", name },
      [into],
      t("member.mergeAbout", { name }),
    );
  }
  function forget() {
    dialog.close();
    const erase = () => desk.take({ kind: "anonymise", name });
    confirmThen(
      t("member.anonymise"),
      t("member.anonymiseAbout", { name }),
      erase,
      t("member.anonymise"),
    );
  }
  const more = h(
    ".cluster",
    {},
    others.length > 0 && button(t("member.merge"), merge, { look: "small" }),
    button(t("member.anonymise"), forget, { look: "small danger" }),
  );
  /** @type {Values} */
  const values = only(member ?? {}, (key) => ["name", "guest", ...PARTICULARS].includes(key));
  const fields = [
    fieldOf({ id: "name", required: true }, values),
    fieldOf({ id: "guest", type: "checkbox" }, values),
    h(
      "details",
      {},
      h("summary", {}, t("member.particulars")),
      h(
        ".stack",
        {},
        PARTICULARS.map((id) => fieldOf({ id }, values)),
      ),
    ),
  ];
  /** @param {string} key */
  const save = (key) =>
    desk.take(
      member
        ? { name, ...values, kind: "edit_member", member: member.id }
        : { kind: "add_members", names: [name] },
      key,
    );
  const dialog = openForm(name, member && fields, save, {
    label: t(member ? "save" : "member.enrol"),
    more,
  });
}

/** @param {Desk} desk */
export function membersView(desk) {
  /** @param {string} name @param {Api.Member} [member] */
  const item = (name, member) =>
    h(
      "li",
      {},
      h(
        "span",
        {},
        h("a", { href: member && desk.href({ player: member.id }) }, h("bdi", {}, name)),
        member?.aliases.length ? h("small.muted", {}, ` (${formatList(member.aliases)})`) : null,
      ),
      (!member || member.guest) && h("span.badge.over", {}, t("member.guest")),
      desk.isOrganiser &&
        iconButton("edit", t("member.edit", { name }), () => openMember(desk, name, member)),
    );
  const { members, guests } = desk.page;
  const add = button(t("member.add"), () => openAdding(desk), {
    icon: "plus",
    look: "small",
    key: "add",
  });
  return h(
    "section.card.narrow",
    {},
    h(".spread", {}, h("h2", {}, t("view.members")), desk.isOrganiser && add),
    !desk.names.length && h("p.muted", {}, t("member.none")),
    h(
      "ul.rows",
      {},
      members.map((member) => item(member.name, member)),
      guests.map((name) => item(name)),
    ),
  );
}
