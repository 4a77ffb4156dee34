// The header that every page has, with the language and theme switches.

import { iconButton, segmented } from "./controls.js";
import { openDialog } from "./dialog.js";
import { fill, h } from "./dom.js";
import { LANGUAGES, language, onLanguageChange, setLanguage, t } from "./i18n.js";
import { icon } from "./icons.js";
import { device } from "./storage.js";

const theme = () => device.get("theme", "auto");

function applyTheme() {
  document.documentElement.dataset.theme = theme();
}

function openSettings() {
  const dialog = openDialog({ title: t("settings") });
  const setting = (key, choices, value, change) => {
    const onChange = (choice) => {
      change(choice);
      draw();
    };
    return h(".field", {}, t(key), segmented({ label: t(key), key, choices, value, onChange }));
  };
  const draw = () => {
    const languages = Object.entries(LANGUAGES).map(([lang, name]) => [
      lang,
      h("span", { lang }, name),
    ]);
    const themes = ["auto", "light", "dark"].map((name) => [name, t(`theme.${name}`)]);
    dialog.element.querySelector("h2").textContent = t("settings");
    fill(
      dialog.body,
      setting("language", languages, language(), setLanguage),
      setting("theme", themes, theme(), (name) => {
        device.set("theme", name);
        applyTheme();
      }),
      h("p.muted", {}, h("a", { href: "/docs" }, t("nav.docs"))),
    );
  };
  draw();
}

const PLACES = {
  games: { href: "/games", icon: "sheet" },
  hand: { href: "/", icon: "camera" },
};

/** Fill a <header>. `link` is where it offers to go: "games" or "hand". */
export function mountHeader(element, link = "games") {
  const place = PLACES[link];
  const draw = () =>
    fill(
      element,
      h("a.brand", { href: "/" }, h("img", { src: "/static/icon.svg", alt: "" }), "tilescore"),
      h("a.button.quiet.small", { href: place.href }, icon(place.icon), t(`nav.${link}`)),
      iconButton("globe", t("settings"), openSettings, { key: "settings" }),
    );
  element.classList.add("app-header");
  onLanguageChange(draw);
  draw();
}

applyTheme();
