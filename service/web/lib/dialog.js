// Modal dialogs: a sheet from the bottom on a phone, a panel in the middle on a tablet.

import { iconButton } from "./controls.js";
import { h, newId } from "./dom.js";
import { t } from "./i18n.js";

/**
 * `size` is "tall" (a fixed height, for content that changes) or "wide" (that, and broad).
 * Returns `{ element, body, footer, close(result), closed }`; `closed` resolves to the result.
 */
export function openDialog({ title, body, footer, size }) {
  const id = newId();
  const opener = document.activeElement?.dataset.key;
  let result;
  let pressed;
  const close = (value) => {
    result = value;
    element.close();
  };
  const parts = {
    body: h(".dialog-body", { tabindex: -1, autofocus: true }, body),
    footer: h(".dialog-footer", {}, footer),
  };
  const element = h(
    "dialog",
    {
      class: size,
      "aria-labelledby": id,
      onpointerdown: (event) => {
        pressed = event.target;
      },
      onclick: (event) => event.target === element && pressed === element && close(),
    },
    h(
      ".dialog-header",
      {},
      h("h2", { id }, title),
      iconButton("close", t("close"), () => close()),
    ),
    parts.body,
    parts.footer,
  );
  const closed = new Promise((resolve) => {
    element.addEventListener("close", () => {
      element.remove();
      // The button that opened it may have been drawn anew since.
      const again = opener && document.querySelector(`[data-key="${CSS.escape(opener)}"]`);
      again?.focus({ preventScroll: true });
      resolve(result);
    });
  });
  document.body.append(element);
  element.showModal();
  return { element, ...parts, close, closed };
}
