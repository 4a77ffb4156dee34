// The page of one game.

import { button, notice } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { host } from "../lib/host.js";
import { formatList, language, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { chart } from "./chart.js";
import { roundClock } from "./clock.js";
import { openEntry } from "./entry.js";
import { finalResults, handList } from "./hands.js";
import { known, remember, tokenOf } from "./known.js";
import { openMenu } from "./menu.js";
import { openNewGame } from "./new-game.js";
import { reviewChange } from "./review.js";
import { Session } from "./session.js";
import { shareGame } from "./share.js";
import { connection, placeholder, watch } from "./status.js";
import { felt } from "./table.js";
import { unsavedNotices } from "./unsaved.js";
import { kindName } from "./words.js";

/** @import { Key } from "../lib/i18n.js" */
/** @import { IconName } from "../lib/icons.js" */
/** @import { Edits } from "./hands.js" */

const EVERYDAY = ["win", "draw", "payment"];

/** @param {string} id @param {string} next */
function nextGameLink(id, next) {
  const token = tokenOf("games", id);
  const href = `${host.href("games", next)}${token ? `#token=${token}` : ""}`;
  const action = h("a.button.small.primary", { href }, t("sheet.joinNext"));
  return notice(t("sheet.nextBegun"), { action });
}

/** @param {Session} session */
function notices(session) {
  const { state, steps, players, id, next, locked, removed } = session.game;
  const flagged = steps.filter((step) => step.problem || step.entered_as).length;
  const stop = () => openEntry(session, { event: { kind: "end" } });
  return [
    unsavedNotices(session),
    locked && notice(t("sheet.locked")),
    removed && notice(t("sheet.removed")),
    next && nextGameLink(id, next),
    state.rescored?.length && notice(t("sheet.rescoredHands", { count: state.rescored.length })),
    !session.waiting.length && connection(session.error),
    flagged > 0 && notice(t("sheet.flagged", { count: flagged })),
    state.may_stop &&
      notice(
        t("sheet.mayStop", { name: formatList(state.may_stop.map((player) => players[player])) }),
        {
          action: session.mayWrite && button(kindName("end"), stop, { look: "small" }),
        },
      ),
  ];
}

/** @param {Session} session */
function actions(session) {
  const { game, rules, mayWrite } = session;
  const kinds = mayWrite && !game.state.finished ? rules.game.events.map(({ kind }) => kind) : [];
  /** @param {string} kind */
  const enter = (kind) => openEntry(session, { event: { kind } });
  /** @param {string} kind */
  const everyday = (kind) =>
    button(kindName(kind), () => enter(kind), {
      key: kind,
      ...(kind === "win" ? { look: "primary", icon: "camera" } : {}),
    });
  const position = game.events.length - 1;
  const undo = () => reviewChange(session, { position }, game.revision, t("sheet.undoLast"));
  const next = () =>
    openNewGame({
      ...rules.request,
      players: [...game.players],
      club: game.club,
      follows: game.id,
    });
  const more = () =>
    openMenu(
      session,
      kinds.filter((kind) => !EVERYDAY.includes(kind)),
      enter,
    );
  /**
   * @param {Key} key
   * @param {() => void} onclick
   * @param {IconName} icon
   * @param {Attributes} [more]
   */
  const small = (key, onclick, icon, more) =>
    button(t(key), onclick, { icon, key, look: "small quiet", ...more });
  return [
    mayWrite &&
      h(
        ".main-actions",
        {},
        EVERYDAY.filter((kind) => kinds.includes(kind)).map(everyday),
        game.state.finished &&
          !game.next &&
          !game.table &&
          button(t("sheet.nextGame"), next, { look: "primary", icon: "plus" }),
      ),
    h(
      ".minor-actions",
      {},
      mayWrite &&
        small("undo", undo, "undo", { disabled: position < 0 || session.waiting.length > 0 }),
      !host.isDevice && small("sheet.share", () => shareGame(game.id), "qr"),
      game.club &&
        h(
          "a.button.small.quiet",
          { href: `/clubs/${game.club}` },
          icon("star"),
          h("span", {}, t("club.standings")),
        ),
      small("sheet.more", more, "sliders"),
    ),
  ];
}

/** @param {Session} session @param {Set<number>} opened */
function record(session, opened) {
  const { game } = session;
  if (!game.steps.length) {
    return h(
      "section.card.empty",
      {},
      icon("sheet"),
      h("p", {}, t(session.mayWrite ? "sheet.begin" : "sheet.noHands")),
    );
  }
  /** @param {number} position */
  const change = (position) => ({ position, event: game.events[position] });
  /** @type {Edits} */
  const edits = {
    edit: (position) => openEntry(session, change(position)),
    delete: (position) =>
      reviewChange(session, { position }, game.revision, t("sheet.deleteEntry")),
    confirm: (position) => session.submit(change(position), game.revision),
    rescore: (position) =>
      reviewChange(session, change(position), game.revision, t("sheet.acceptRescore")),
  };
  return [
    game.state.finished &&
      h("section.card.results", {}, h("h2", {}, t("sheet.results")), finalResults(game)),
    h(
      "section.card.record",
      {},
      chart(game),
      handList(session, opened, session.mayWrite && !session.waiting.length ? edits : null),
    ),
  ];
}

/** @param {HTMLElement} main @param {string} id */
export function showGame(main, id) {
  const session = new Session(id);
  /** @type {Set<number>} */
  const opened = new Set();
  let entryCount = 0;
  const parts = {
    table: h(".table-side"),
    clock: h(".round-clock"),
    alerts: h(".alerts", { role: "status" }),
    actions: h(".actions"),
    record: h(".record-side"),
  };
  const turns = () => known("games")[id]?.turns ?? 0;
  const hasChanged = watch(() => {
    const { game, rules, error, mayWrite, outbox } = session;
    return [
      game,
      rules,
      error?.code,
      mayWrite,
      JSON.stringify(outbox.entries),
      language(),
      turns(),
    ];
  });

  function draw() {
    if (!hasChanged()) return;
    const { game, rules, error, mayWrite } = session;
    if (!session.loaded) return fill(main, placeholder(error));
    if (game.club && (game.table || game.removed)) roundClock(session, parts.clock);
    if (game.events.length < entryCount) opened.clear(); // positions now mean other hands
    entryCount = game.events.length;
    document.title = `${game.players.join(" · ")} – tilescore`;
    const onTurn = () => {
      remember("games", id, { turns: (turns() + 1) % 4 });
      draw();
    };
    /** @param {number} winner */
    const onWin = (winner) => openEntry(session, { event: { kind: "win", wins: [{ winner }] } });
    fill(
      parts.table,
      felt(game, rules, {
        turns: turns(),
        ahead: session.ahead,
        onTurn,
        onWin: mayWrite && !game.state.finished && onWin,
      }),
    );
    fill(parts.alerts, notices(session));
    fill(parts.actions, actions(session));
    fill(parts.record, record(session, opened));
    if (!parts.table.isConnected)
      fill(
        main,
        parts.table,
        h(".sheet-side", {}, parts.clock, parts.alerts, parts.actions, parts.record),
      );
  }

  document.body.classList.add("at-table");
  session.listen(draw);
  draw();
  // The tablet lies there all evening. Browsers offer this over https only.
  const stayAwake = () => document.hidden || navigator.wakeLock?.request().catch(() => {});
  document.addEventListener("visibilitychange", stayAwake);
  stayAwake();
}
