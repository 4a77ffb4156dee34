// Links and QR codes, and exports.

import { button, copyFrom, notice, problemNotice, segmented } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { download, fill, h } from "../lib/dom.js";
import { engine } from "../lib/engine.js";
import { t } from "../lib/i18n.js";
import { tokenOf } from "./known.js";

/** @import { Kind } from "../lib/server.js" */
/** @typedef {{ name: string, about: string, token?: () => Promise<string | null | undefined> }} Mode */

const LOOPBACK = /^(localhost|127\.|\[::1\]|0\.0\.0\.0)/;

/** @param {string} path @param {Mode[]} modes */
export function openLinks(path, modes) {
  const dialog = openDialog({ title: t("sheet.share") });

  /** @param {number} chosen */
  const draw = async (chosen) => {
    const input = h("input", { readonly: true, "aria-label": t("sheet.link") });
    const code = h(".qr");
    const copy = button(t("copy"), async () => {
      if (await copyFrom(input)) copy.textContent = t("copied");
    });
    /** @type {[number, string][]} */
    const choices = modes.map(({ name }, at) => [at, name]);
    fill(
      dialog.body,
      modes.length > 1 &&
        segmented({ label: t("sheet.share"), choices, value: chosen, onChange: draw }),
      code,
      h("p.muted.centred", {}, modes[chosen].about),
      LOOPBACK.test(location.hostname) && notice(t("share.loopback")),
      h(".link", {}, input, copy),
    );
    try {
      const token = await modes[chosen].token?.();
      // A fragment is never sent to a server, so no log can hold it.
      input.value = `${location.origin}${path}${token ? `#token=${token}` : ""}`;
      fill(code, h("img", { src: (await engine.qrCode(input.value)).image, alt: t("share.code") }));
    } catch (error) {
      code.replaceWith(problemNotice(error));
    }
  };
  draw(0);
}

/** @param {string} id */
export function shareGame(id) {
  const token = tokenOf("games", id);
  /** @param {"write" | "read"} mode */
  const words = (mode) => ({
    name: t(`share.games.${mode}`),
    about: t(`share.games.${mode}.about`),
  });
  const writing = token ? [{ ...words("write"), token: async () => token }] : [];
  openLinks(`/games/${id}`, [...writing, words("read")]);
}

/** @param {string} label @param {() => Promise<File>} get @param {string} [key] */
export function downloadButton(label, get, key) {
  const onclick = () =>
    get().then(download, (error) => openDialog({ title: label, body: problemNotice(error) }));
  return button(label, onclick, { icon: "download", look: "small", key });
}

/** @param {Kind} kind @param {string} id */
export const exportButtons = (kind, id) =>
  /** @type {const} */ (["csv", "json"]).map((type) =>
    downloadButton(t(`export.${type}`), () => engine.exportFile(kind, id, type), type),
  );
