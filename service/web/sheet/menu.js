// What a table seldom needs: rarer events, names, the history and exports.

import { api } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { totalsText } from "../scorer/answer-view.js";
import { known, tokenOf } from "./known.js";
import { nameInputs } from "./new-game.js";
import { exportButtons } from "./share.js";
import { problemNotice } from "./status.js";
import { changeText, eventText, kindName, timeText } from "./words.js";

function openNames(session) {
  const [players, revision] = [[...session.game.players], session.revision];
  const onsubmit = (event) => {
    event.preventDefault();
    session.submit({ players: players.map((name) => name.trim()) }, revision);
    dialog.close();
  };
  const save = h("button.button.primary", { type: "submit" }, t("save"));
  const body = h("form.stack", { onsubmit }, nameInputs(players, players.length), save);
  const dialog = openDialog({ title: t("sheet.names"), body });
}

function historyItems(history, players) {
  const events = [];
  const described = (event) =>
    [eventText(event, players), event.wins?.[0]?.totals && totalsText(event.wins[0]), event.note]
      .filter(Boolean)
      .join(" · ");
  const item = (change) => {
    const { action, position, event } = change;
    if (action === "add") events.push(event);
    const [old] =
      position === undefined ? [] : events.splice(position, 1, ...(event ? [event] : []));
    return h(
      "li",
      {},
      h("small.muted", {}, timeText(change.at)),
      h("span", {}, action === "add" ? described(event) : changeText(change, players)),
      old && h("s.muted", {}, described(old)),
    );
  };
  return history.map(item).reverse();
}

async function openHistory(session) {
  const dialog = openDialog({ title: t("sheet.history"), body: h(".spinner"), size: "tall" });
  try {
    const { history } = await api(`${session.path}/history`);
    fill(dialog.body, h("ol.history", {}, historyItems(history, session.game.players)));
  } catch (error) {
    fill(dialog.body, problemNotice(error));
  }
}

/** The club events that this device could bring the game into. */
function clubButtons(session, dialog) {
  const one = ([id, club]) => {
    const join = () =>
      api(`/v1/clubs/${id}/games/${session.id}`, {
        method: "PUT",
        body: { token: tokenOf("games", session.id) },
        headers: { Authorization: `Bearer ${club.token}` },
      }).then(dialog.close, (error) => dialog.body.append(problemNotice(error)));
    return button(t("club.join", { name: club.title }), join, { icon: "star", look: "small" });
  };
  return Object.entries(known("clubs"))
    .filter(([, club]) => club.token && club.title)
    .slice(-3)
    .map(one);
}

/** `kinds` are the events to offer, and `enter(kind)` begins one. */
export function openMenu(session, kinds, enter) {
  const dialog = openDialog({ title: t("sheet.more") });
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
      mayWrite && !game.club && clubButtons(session, dialog),
    ),
  );
}
