// Passing house rules on: as a link, a QR code, or the file that a server reads.

import { button, copyFrom, problemNotice } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { download, fill, h } from "../lib/dom.js";
import { engine } from "../lib/engine.js";
import { t } from "../lib/i18n.js";
import { asApiError } from "../lib/problem.js";
import { linkTo } from "./link.js";

/** @import { Rules } from "../lib/engine.js" */

/** @param {Rules} rules */
export function shareRules(rules) {
  const [link, name] = [linkTo(rules), rules.saved ?? t("rules.houseOf", { name: rules.name })];
  const input = h("input", { readonly: true, value: link, "aria-label": t("rules.link") });
  const [code, said] = [h(".qr"), h("div")];
  const status = h("p.muted", { role: "status" }, t("rules.linkAbout"));
  const copy = async () => {
    if (await copyFrom(input)) status.textContent = t("copied");
  };
  const save = () =>
    engine.writeRulesFile({ name, rules: rules.id, options: rules.overrides }).then(
      ({ toml }) => download(new File([toml], `${rules.saved ?? `my-${rules.id}`}.toml`)),
      (error) => fill(said, problemNotice(error)),
    );
  engine.qrCode(link).then(
    ({ image }) => fill(code, h("img", { src: image, alt: t("share.code") })),
    (error) => {
      const tooLong = asApiError(error).code === "limit_exceeded";
      code.replaceWith(tooLong ? h("p.muted", {}, t("rules.tooLong")) : problemNotice(error));
    },
  );
  openDialog({
    title: t("rules.share"),
    body: [code, status, input, said],
    footer: [
      button(t("rules.file"), save, { icon: "download" }),
      button(t("copy"), copy, { look: "primary" }),
    ],
  });
}
