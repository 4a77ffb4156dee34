// What a table seldom needs: rarer events, names, the history and exports.

import { button, problemNotice } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { engine } from "../lib/engine.js";
import { t } from "../lib/i18n.js";
import { same } from "../lib/objects.js";
import { known, tokenOf } from "./known.js";
import { distinctNames, nameInputs } from "./new-game.js";
import { exportButtons } from "./share.js";
import { changeText, fullEventText, kindName, timeText } from "./words.js";

/** @import { ButtonOptions } from "../lib/controls.js" */
/** @import { Dialog } from "../lib/dialog.js" */
/** @import { Session } from "./session.js" */

/** @param {Session} session */
function openNames(session) {
  const [players, revision] = [[...session.game.players], session.revision];
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    try {
      session.submit({ players: distinctNames(players) }, revision);
      dialog.close();
    } catch (error) {
      fill(said, problemNotice(error));
    }
  };
  const said = h("div");
  const save = h("button.button.primary", { type: "submit" }, t("save"));
  const body = h(
    "form.stack",
    { onsubmit },
    nameInputs(players, players.length, session.game.club),
    said,
    save,
  );
  const dialog = openDialog({ title: t("sheet.names"), body });
}

/** @param {Api.History["history"]} history @param {Api.Game} game */
function historyItems(history, { players, events: current, steps, club }) {
  /** A hand that is still on the sheet has a score. @param {Api.Event} event */
  const stepOf = (event) => steps[current.findIndex((each) => same(each, event))];
  /** @type {Api.Event[]} */
  const events = [];
  /** @param {(typeof history)[number]} change */
  const item = (change) => {
    const { action, position, event } = change;
    if (action === "add" && event) events.push(event);
    const [old] =
      position === undefined ? [] : events.splice(position, 1, ...(event ? [event] : []));
    return h(
      "li",
      {},
      h(
        "small.muted",
        {},
        change.at && timeText(change.at),
        club && change.by && ` · ${t(`role.${change.by}`)}`,
      ),
      h("span", {}, changeText(change, players, event && stepOf(event))),
      old && h("s.muted", {}, fullEventText(old, players)),
    );
  };
  return history.map(item).reverse();
}

/** @param {Session} session */
async function openHistory(session) {
  const dialog = openDialog({ title: t("sheet.history"), body: h(".spinner"), size: "tall" });
  try {
    const { history } = await engine.history(session.id);
    fill(dialog.body, h("ol.history", {}, historyItems(history, session.game)));
  } catch (error) {
    fill(dialog.body, problemNotice(error));
  }
}

/**
 * The club events that this device could bring the game into.
 * @param {Session} session
 * @param {Dialog} dialog
 */
function clubButtons(session, dialog) {
  /** @param {[string, Stored.Known]} entry */
  const one = ([id, club]) => {
    const join = () =>
      engine
        .addToClub(
          { id, token: club.token },
          { id: session.id, token: tokenOf("games", session.id) },
        )
        .then(
          () => dialog.close(),
          (error) => dialog.body.append(problemNotice(error)),
        );
    return button(t("club.join", { name: club.title }), join, { icon: "star", look: "small" });
  };
  return Object.entries(known("clubs"))
    .filter(([, club]) => club.token && club.title)
    .slice(-3)
    .map(one);
}

/**
 * `kinds` are the events to offer, and `enter(kind)` begins one.
 * @param {Session} session
 * @param {string[]} kinds
 * @param {(kind: string) => void} enter
 */
export function openMenu(session, kinds, enter) {
  const dialog = openDialog({ title: t("sheet.more") });
  /** @param {string} label @param {() => void} action @param {ButtonOptions} [options] */
  const item = (label, action, options) => {
    const onclick = () => {
      dialog.close();
      action();
    };
    return button(label, onclick, options);
  };
  const { mayWrite, game } = session;
  fill(
    dialog.body,
    kinds.length > 0 &&
      h(
        ".menu",
        {},
        kinds.map((kind) => item(kindName(kind), () => enter(kind))),
      ),
    h("h3", {}, game.rules_name),
    h(
      ".menu",
      {},
      item(t("sheet.history"), () => openHistory(session), { icon: "sheet", look: "small" }),
      mayWrite && item(t("sheet.names"), () => openNames(session), { icon: "edit", look: "small" }),
      exportButtons("games", session.id),
      tokenOf("games", session.id) && !game.club && clubButtons(session, dialog),
    ),
  );
}
