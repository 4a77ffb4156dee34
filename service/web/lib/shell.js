// What every page has: a language, a theme, the header that switches them, and the key prompt.

import { LANGUAGES } from "../languages/index.js";
import { iconButton, notice, segmented } from "./controls.js";
import { openDialog } from "./dialog.js";
import { fill, h } from "./dom.js";
import { host } from "./host.js";
import { closestLanguage, language, onLanguageChange, setLanguage, t } from "./i18n.js";
import { icon } from "./icons.js";
import { device } from "./storage.js";

/** @import { Key } from "./i18n.js" */

const THEMES = /** @type {const} */ (["auto", "light", "dark"]);
const ICONS = /** @type {const} */ ({ games: "sheet", hand: "camera" });

const theme = () => device.get("theme") ?? "auto";

function applyTheme() {
  document.documentElement.dataset.theme = theme();
}

function openSettings() {
  const dialog = openDialog({ title: t("settings") });
  /** @type {(key: Key, choices: [string, Child][], value: string, on: (id: string) => void) => Child} */
  const setting = (key, choices, value, onChange) =>
    h(".field", {}, t(key), segmented({ label: t(key), key, choices, value, onChange }));
  function draw(failed = false) {
    dialog.heading.textContent = t("settings");
    fill(
      dialog.body,
      setting(
        "language",
        Object.entries(LANGUAGES).map(([lang, name]) => [lang, h("span", { lang }, name)]),
        language(),
        (tag) =>
          setLanguage(tag).then(
            () => {
              device.set("language", language());
              draw();
            },
            () => draw(true),
          ),
      ),
      language() !== "en" && h("small.muted", {}, t("language.byModel")),
      failed && notice(t("error.offline"), { tone: "problem" }),
      setting(
        "theme",
        THEMES.map((name) => [name, t(`theme.${name}`)]),
        theme(),
        (name) => {
          device.set("theme", name);
          applyTheme();
          draw();
        },
      ),
      h(
        "p.muted",
        {},
        host.isDevice
          ? h("a", { href: `${host.href("hand")}licences.txt` }, t("nav.licences"))
          : h("a", { href: "/docs" }, t("nav.docs")),
      ),
    );
  }
  draw();
}

/**
 * Resolves to the page's <main>, once its words have come. The header offers to go to `link`.
 * @param {keyof typeof ICONS} link
 */
export async function openPage(link) {
  applyTheme();
  const preferred = [device.get("language") ?? [], navigator.languages].flat();
  await setLanguage(closestLanguage(preferred)).catch(() => {}); // English stands in
  const [header, reminder, main] = [h("header.app-header"), h(".key-reminder"), h("main")];
  const logo = String(new URL("../icon.svg", import.meta.url));
  function draw() {
    document.documentElement.lang = language();
    fill(
      header,
      h("a.brand", { href: host.href("hand") }, h("img", { src: logo, alt: "" }), "tilescore"),
      h("a.button.quiet.small", { href: host.href(link) }, icon(ICONS[link]), t(`nav.${link}`)),
      iconButton("globe", t("settings"), openSettings, { key: "settings" }),
    );
  }
  onLanguageChange(draw);
  draw();
  host.start(reminder);
  document.body.prepend(header, reminder, main);
  return main;
}
