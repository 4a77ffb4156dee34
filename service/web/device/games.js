// Games in this browser's storage, with the same methods as the server's.

import { objectStore } from "../lib/database.js";
import { language, t } from "../lib/i18n.js";
import { ApiError } from "../lib/problem.js";
import { ask } from "./messenger.js";

/** @import { server } from "../lib/server.js" */

const TOKEN = "this-device"; // whoever holds the device may write
const inStore = objectStore("tilescore-games", "games", { keyPath: "id" });

/** @param {string} id @returns {Promise<Stored.Game | undefined>} */
const find = (id) => inStore("readonly", (games) => games.get(id));

/** @param {string} id */
async function recordOf(id) {
  const record = await find(id);
  if (record) return record;
  throw new ApiError({ code: "no_such_game", status: 404, detail: t("sheet.notFound") });
}

/**
 * False if another tab has written since `replaced` was read.
 * @param {Stored.Game} record
 * @param {Stored.Game} [replaced]
 */
const swap = (record, replaced) =>
  inStore("readwrite", (games) => {
    const [found, outcome] = [games.get(record.id), { result: false }];
    found.onsuccess = () => {
      outcome.result = found.result?.summary.revision === replaced?.summary.revision;
      if (outcome.result) games.put(record);
    };
    return outcome;
  });

/** @param {Stored.Game} record */
const linksOf = async ({ next }) => ((await find(next)) ? { next } : {});

/** @param {string} name @param {object} given */
async function start(name, given) {
  navigator.storage?.persist?.().catch(() => {});
  const { record, game } = await ask(name, given);
  if (await swap(record)) return { ...game, token: TOKEN };
  return { ...(await ask(name, { ...given, record: await recordOf(game.id) })).game, token: TOKEN };
}

/** @type {Pick<typeof server, "createGame" | "importGame" | "game" | "gameRules" | "history" | "changeGame" | "exportFile" | "keptGames" | "forgetGame">} */
export const games = {
  createGame: (setup) => start("create_game", { setup }),
  importGame: (file) => start("import_game", { file }),
  gameRules: async (id) => ask("game_rules", { record: await recordOf(id) }),
  history: async (id) => ask("history", { record: await recordOf(id) }),

  async game(id, seen) {
    const record = await recordOf(id);
    const links = await linksOf(record);
    const tag = JSON.stringify([record.summary.revision, links, language()]);
    return tag === seen ? null : { value: { ...(await ask("game", { record })), ...links }, tag };
  },

  async changeGame(id, { position, event, players, key, revision }, { preview }) {
    const body = { key, revision, event, players };
    for (;;) {
      const old = await recordOf(id);
      const { game, record } = await ask("change_game", { record: old, body, position, preview });
      if (!record || (await swap(record, old))) return { ...game, ...(await linksOf(old)) };
    }
  },

  async exportFile(_, id, type) {
    const { name, text } = await ask("export_game", { record: await recordOf(id), type });
    return new File([text], name, { type: type === "csv" ? "text/csv" : "application/json" });
  },

  async keptGames() {
    /** @type {Stored.Game[]} */
    const all = await inStore("readonly", (store) => store.getAll());
    return all.map(({ id, summary }) => ({ ...summary, id, token: TOKEN }));
  },

  forgetGame: (id) => inStore("readwrite", (store) => store.delete(id)),
};
