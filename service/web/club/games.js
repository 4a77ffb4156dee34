// A club's games: their cards, what staff can do to one, and games on paper.

import { button, iconButton } from "../lib/controls.js";
import { confirmThen, openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { engine } from "../lib/engine.js";
import { formatNumber, language, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { playerName, signed } from "../sheet/figures.js";
import { tokenOf } from "../sheet/known.js";
import { nameInputs, openNewGame } from "../sheet/new-game.js";
import { newKey } from "../sheet/outbox.js";
import { dealName, fullEventText } from "../sheet/words.js";
import { fieldOf, openForm, openStep, rulesField } from "./form.js";

/** @import { Desk } from "./desk.js" */
/** @import { Values } from "./form.js" */

/** @param {string} day */
export const dayText = (day) =>
  new Date(`${day}T12:00`).toLocaleDateString(language(), { dateStyle: "medium" });

/** The event's rules, or else those of the last table. @param {Desk} desk */
export async function usualRules({ page }) {
  const last = page.games.find(({ state }) => state);
  return page.request ?? (last && (await engine.gameRules(last.id).catch(() => null)))?.request;
}

/** @param {Desk} desk */
export const newTable = async (desk) =>
  openNewGame({ ...(await usualRules(desk)), players: [], club: desk.id });

/** @param {Desk} desk @param {Api.ListedGame} [game] The one that it corrects, or stands for. */
export async function openPaper(desk, game) {
  const [players, seats] = [[...(game?.players ?? [])], h(".paper")];
  const { today } = desk.page;
  const isPast = desk.event && desk.event.last_day < today;
  /** @type {Values[]} */
  const [values, scores] = [
    { day: game?.day ?? (isPast ? desk.event?.last_day : today) },
    { ...game?.scores },
  ];
  const own = game?.state
    ? (await engine.gameRules(game.id)).request
    : !game && (await usualRules(desk));
  Object.assign(values, own);
  let count = players.length;
  function draw({ people = count }) {
    count = people;
    const inputs = Array.from({ length: count }, (_, at) =>
      fieldOf(
        {
          id: String(at),
          label: t("paper.score", { number: at + 1 }),
          type: "number",
          required: true,
        },
        scores,
      ),
    );
    fill(seats, h(".stack", {}, nameInputs(players, count, desk.id)), h(".scores", {}, inputs));
  }
  draw({});
  const body = [
    h("p.muted", {}, t("paper.about")),
    !game && rulesField(values, draw),
    fieldOf({ id: "day", type: "date", required: true }, values),
    seats,
  ];
  openForm(t(game ? "paper.correct" : "paper.add"), body, (key) => {
    const figures = {
      players: players.slice(0, count),
      scores: Object.values(scores).slice(0, count),
    };
    return desk.take({ day: today, ...values, ...figures, kind: "paper", game: game?.id }, key);
  });
}

/** Finishing adds an `end`, and reopening deletes the entry that ended it. @param {Desk} desk @param {string} id */
async function finishOrReopen(desk, id) {
  const { value: game } = /** @type {{ value: Api.Game }} */ (await engine.game(id));
  const { finished } = game.state;
  const position = game.steps.findIndex((step) => step.after.finished);
  const change = finished ? { position } : { event: { kind: "end" } };
  const title = t(finished ? "game.reopen" : "game.finish");
  const entry = finished ? fullEventText(game.events[position], game.players) : "";
  const sent = { ...change, key: newKey(), revision: game.revision };
  const write = () => engine.changeGame(id, sent, { token: tokenOf("clubs", desk.id) });
  confirmThen(
    title,
    t(finished ? "game.reopenAbout" : "game.finishAbout", { entry }),
    write,
    title,
  );
}

/** @param {Desk} desk @param {Api.ListedGame} game */
function openGameMenu(desk, game) {
  const { id, state, locked, removed, day } = game;
  /** @param {string} label @param {() => unknown} action */
  const item = (label, action) =>
    button(label, () => {
      dialog.close();
      action();
    });
  /** @type {import("./form.js").Field[]} */
  const date = [{ id: "day", type: "date", required: true }];
  const items = [
    state && h("a.button", { href: `/games/${id}` }, t("game.correct")),
    item(t("paper.correct"), () => openPaper(desk, game)),
    state &&
      item(t(state.finished ? "game.reopen" : "game.finish"), () => finishOrReopen(desk, id)),
    state &&
      item(t(locked ? "game.unlock" : "game.lock"), () =>
        desk.act({ kind: "mark", game: id, locked: !locked }),
      ),
    item(t("game.redate"), () =>
      openStep(desk, t("game.redate"), { kind: "mark", game: id, day }, date),
    ),
    item(t(removed ? "game.restore" : "club.remove"), () =>
      desk.act({ kind: "mark", game: id, removed: !removed }),
    ),
  ];
  const dialog = openDialog({ title: game.players.join(" · "), body: h(".menu", {}, items) });
}

/** @param {Api.ListedGame} game */
export function progress({ state, removed, locked }) {
  const isPlaying = state && !state.finished && !removed;
  const over = removed ? "game.removed" : state ? "sheet.finished" : "paper.badge";
  return h(
    "span.badge",
    { class: !isPlaying && "over" },
    locked && icon("lock"),
    isPlaying ? dealName(state) : t(over),
  );
}

/** @param {Desk} desk @param {Api.ListedGame} game @param {Child} [caption] */
export function gameCard(desk, game, caption) {
  const { id, players, state, results, scores, round, table } = game;
  /** @param {number} player */
  const figure = (player) =>
    results ? signed(results[player]) : h("span.number", {}, formatNumber(scores?.[player] ?? 0));
  const when = round
    ? `${t("round.number", { number: round })} · ${t("round.table", { table })}`
    : dayText(game.day);
  return h(
    "li.card.club-game",
    { class: game.removed && "removed" },
    h(
      "a",
      { href: state && `/games/${id}` },
      h(".cluster", {}, progress(game), h("small.muted", {}, caption ?? when)),
      players.map((_, player) => h(".spread", {}, playerName(players, player), figure(player))),
    ),
    desk.isStaff &&
      iconButton("sliders", t("game.manage"), () => openGameMenu(desk, game), { key: id }),
  );
}

/** @param {Desk} desk */
export function gameList(desk) {
  const { games, older_games } = desk.page;
  const older = desk.href({ skip: desk.skip + games.length });
  return h(
    ".stack",
    {},
    h(
      "ul.club-games",
      {},
      games.map((game) => gameCard(desk, game)),
    ),
    older_games > 0 && h("a.button", { href: older }, t("club.older", { count: older_games })),
  );
}
