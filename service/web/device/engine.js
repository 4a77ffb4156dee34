// The engine on this device, behind the same methods as the server's.

import { language, t } from "../lib/i18n.js";
import { ApiError } from "../lib/problem.js";
import { device } from "../lib/storage.js";
import { games } from "./games.js";
import { ask } from "./messenger.js";
import { VERSION } from "./offline.js";

/** @import { server } from "../lib/server.js" */

async function needsServer() {
  throw new ApiError({ code: "needs_server", status: 422, detail: t("device.needsServer") });
}

/** Worked out when the site was built. @returns {Promise<{ presets?: Api.Presets, rules?: Api.Rules }>} */
const firstAnswers = () =>
  fetch(new URL(`../../answers/${language()}.json`, import.meta.url))
    .then((response) => response.json())
    .catch(() => ({}));

/** The first screen needs its rules, and must not wait for Python. @type {typeof server.rules} */
async function rules(id, options) {
  const asked = JSON.stringify([VERSION, language(), id, options]);
  const last = device.get("lastRules");
  if (last?.asked === asked) return last.answer;
  const usual = !Object.keys(options).length && (await firstAnswers()).rules;
  const answer = usual && usual.id === id ? usual : await ask("rules", { rules: id, options });
  device.set("lastRules", { asked, answer });
  return answer;
}

/** @type {typeof server} */
export const engine = {
  presets: async () => (await firstAnswers()).presets ?? ask("list_rules"),
  rules,
  score: (body) => ask("score", body),
  waits: (body) => ask("waits", body),
  explain: (body) => ask("explain", body),
  examples: (body) => ask("examples", body),
  parse: (body) => ask("parse", body),
  writeRulesFile: (body) => ask("write_rules_file", body),
  readRulesFile: (body) => ask("read_rules_file", body),
  qrCode: (link) => ask("qr_code", { link }),
  readPhoto: (photo, request, tileSet) => ask("read_photo", request, { photo, tileSet }),
  teach: (photo, lesson, tileSet) => ask("teach", lesson, { photo, tileSet }),
  ...games,
  checkToken: async () => {},
  .../** @type {any} */ ({
    createClub: needsServer,
    roster: needsServer,
    tableNow: needsServer,
    addToClub: needsServer,
    importClub: needsServer,
  }),
};
