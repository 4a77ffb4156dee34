// Modal dialogs: a sheet from the bottom on a phone, a panel in the middle on a tablet.

import { button, iconButton, problemNotice } from "./controls.js";
import { fill, h, noteFocus } from "./dom.js";
import { t } from "./i18n.js";

/**
 * `closed` resolves to what `close` was given.
 * @template [T=void]
 * @typedef {object} Dialog
 * @property {HTMLDialogElement} element
 * @property {HTMLElement} heading
 * @property {HTMLElement} body
 * @property {HTMLElement} footer
 * @property {(result?: T) => void} close
 * @property {Promise<T | undefined>} closed
 */
/**
 * `size` is "tall" (a fixed height, for content that changes) or "wide" (that, and broad).
 * One that `holdsWork` stays open when a tap misses it. `mayClose` can refuse the user's own ways
 * of closing it: the cross, Escape and Back.
 * @typedef {{ title: string, body?: Child, footer?: Child, size?: "tall" | "wide",
 *   holdsWork?: boolean, mayClose?: () => boolean | Promise<boolean> }} DialogParts
 */

let opened = 0;
/** @type {(() => Promise<void>)[]} How the user closes each open dialog, the topmost last. */
const dismissals = [];
let wasGuarded = Boolean(globalThis.history?.state?.dialog);

/**
 * One more entry in the history, for Back to use up. It stays when the dialog closes, since going
 * back would cancel any link that is being followed.
 */
function guardHistory() {
  wasGuarded = true;
  if (history.state?.dialog) return;
  history.replaceState({ beforeDialog: true }, "");
  history.pushState({ dialog: true }, "");
}

globalThis.addEventListener?.("popstate", async ({ state }) => {
  const isBack = wasGuarded && state?.beforeDialog;
  wasGuarded = Boolean(state?.dialog);
  if (!isBack) return;
  if (!dismissals.length) return history.back();
  await dismissals.at(-1)?.();
  if (document.querySelector("dialog[open]")) guardHistory();
});

/** @template [T=void] @param {DialogParts} parts @returns {Dialog<T>} */
export function openDialog({ title, body, footer, size, holdsWork, mayClose = () => true }) {
  const id = `dialog-${++opened}`;
  const refocus = noteFocus(document); // the button that opened it may be drawn anew meanwhile
  /** @type {T | undefined} */
  let result;
  let pressedOutside = false;
  /** @param {T} [value] */
  const close = (value) => {
    result = value;
    element.close();
  };
  const dismiss = async () => {
    if (await mayClose()) close();
  };
  const parts = {
    heading: h("h2", { id }, title),
    body: h(".dialog-body", { tabindex: -1, autofocus: true }, body),
    footer: h(".dialog-footer", {}, footer),
  };
  const element = h(
    "dialog",
    {
      class: size,
      "aria-labelledby": id,
      onpointerdown: ({ target, currentTarget }) => {
        pressedOutside = target === currentTarget && !holdsWork;
      },
      onclick: ({ target, currentTarget }) =>
        target === currentTarget && pressedOutside && dismiss(),
      oncancel: (event) => {
        if (event.target !== event.currentTarget) return; // a file input's own
        event.preventDefault();
        dismiss();
      },
    },
    h(".dialog-header", {}, parts.heading, iconButton("close", t("close"), dismiss)),
    parts.body,
    parts.footer,
  );
  const closed = new Promise((resolve) => {
    element.addEventListener("close", () => {
      element.remove();
      dismissals.splice(dismissals.indexOf(dismiss), 1);
      refocus();
      resolve(result);
    });
  });
  document.body.append(element);
  element.showModal();
  dismissals.push(dismiss);
  guardHistory();
  return { element, ...parts, close, closed };
}

/** @param {string} title @param {string} about @param {() => unknown} action */
export function confirmThen(title, about, action, label = t("remove")) {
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
    button(label, accept, { look: "primary" }),
  ];
  /** @type {Dialog} */
  const dialog = openDialog({ title, body: h("p", {}, about), footer });
}
