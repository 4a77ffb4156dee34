// Small pieces that the pages share: waiting, being offline, and asking first.

import { errorText } from "../lib/api.js";
import { button, notice } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";

export const connection = (error) =>
  error && notice(error.passing ? t("sheet.offline") : errorText(error));

export function placeholder(error) {
  if (!error) return h(".empty", {}, h(".spinner"));
  return h(
    ".empty",
    {},
    icon("alert"),
    h("p", {}, error.status === 404 ? t("sheet.notFound") : errorText(error)),
    h("a.button", { href: "/games" }, t("nav.games")),
  );
}

export const problemNotice = (error) => notice(errorText(error), { tone: "problem" });

export function confirmThen(title, about, action) {
  const accept = async () => {
    try {
      await action();
      dialog.close();
    } catch (error) {
      fill(dialog.body, problemNotice(error));
    }
  };
  const footer = [
    button(t("cancel"), () => dialog.close()),
    button(t("remove"), accept, { look: "primary" }),
  ];
  const dialog = openDialog({ title, body: h("p", {}, about), footer });
}
