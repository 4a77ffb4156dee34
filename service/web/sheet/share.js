// Links and QR codes for a game or a club event, and its exports.

import { api, send } from "../lib/api.js";
import { button, copyFrom, notice, segmented } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { tokenOf } from "./known.js";
import { problemNotice } from "./status.js";

const LOOPBACK = /^(localhost|127\.|\[::1\]|0\.0\.0\.0)/;

export function openShare(kind, id) {
  const token = tokenOf(kind, id);
  const dialog = openDialog({ title: t("sheet.share") });
  const draw = (mode) => {
    // A fragment is never sent to a server, so no log can hold it.
    const link = `${location.origin}/${kind}/${id}${mode === "write" ? `#token=${token}` : ""}`;
    const input = h("input", { readonly: true, value: link, "aria-label": t("sheet.link") });
    const code = h(".qr");
    const copy = button(t("copy"), async () => {
      if (await copyFrom(input)) copy.textContent = t("copied");
    });
    const choices = ["write", "read"].map((each) => [each, t(`share.${kind}.${each}`)]);
    fill(
      dialog.body,
      token && segmented({ label: t("sheet.share"), choices, value: mode, onChange: draw }),
      code,
      h("p.muted.centred", {}, t(`share.${kind}.${mode}.about`)),
      LOOPBACK.test(location.hostname) && notice(t("share.loopback")),
      h(".link", {}, input, copy),
    );
    api("/games/qr", { body: { link } }).then(
      ({ image }) => fill(code, h("img", { src: image, alt: t("share.code") })),
      (error) => code.replaceWith(problemNotice(error)),
    );
  };
  draw(token ? "write" : "read");
}

/** Fetched, not linked: a link cannot carry the server's API key. */
async function download(path) {
  const response = await send(path);
  if (!response.ok) await api(path); // which names the problem
  const href = URL.createObjectURL(await response.blob());
  const name = response.headers.get("Content-Disposition").split("=").at(-1);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function exportButtons(kind, id) {
  const one = (type) => {
    const onclick = () =>
      download(`/v1/${kind}/${id}/export.${type}`).catch((error) =>
        openDialog({ title: t(`export.${type}`), body: problemNotice(error) }),
      );
    return button(t(`export.${type}`), onclick, { icon: "download", look: "small", key: type });
  };
  return ["csv", "json"].map(one);
}
