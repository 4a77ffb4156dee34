// Every module brings its own strings: `addStrings({ key: [en, ja, zh-Hans, zh-Hant] })`.

import { COMMON } from "../strings/common.js";
import { device } from "./storage.js";

export const LANGUAGES = {
  en: "English",
  ja: "日本語",
  "zh-Hans": "简体中文",
  "zh-Hant": "繁體中文",
};
const TAGS = Object.keys(LANGUAGES);
const strings = new Map(Object.entries(COMMON));
const listeners = new Set();

function browserLanguage() {
  for (const tag of navigator.languages) {
    const [primary, ...rest] = tag.toLowerCase().split("-");
    if (primary === "en" || primary === "ja") return primary;
    if (primary !== "zh") continue;
    const traditional = rest.some((part) => ["hant", "tw", "hk", "mo"].includes(part));
    return traditional && !rest.includes("hans") ? "zh-Hant" : "zh-Hans";
  }
  return "en";
}

let current = TAGS.find((tag) => tag === device.get("language")) ?? browserLanguage();
document.documentElement.lang = current;

export const language = () => current;

export function setLanguage(tag) {
  current = tag;
  document.documentElement.lang = tag;
  device.set("language", tag);
  for (const listener of listeners) listener();
}

/** Returns a function that stops listening. */
export function onLanguageChange(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function addStrings(table) {
  for (const [key, texts] of Object.entries(table)) strings.set(key, texts);
}

export const hasString = (key) => Boolean(strings.get(key)?.[TAGS.indexOf(current)]);

/** `t("pays", { from: "West" })` fills `{from}`. In "tile|tiles", `count` picks the form. */
export function t(key, values = {}) {
  const texts = strings.get(key);
  if (!texts) {
    console.error(`No string for ${key}`);
    return key;
  }
  const forms = texts[TAGS.indexOf(current)].split("|");
  const text = values.count === 1 ? forms[0] : forms.at(-1);
  return text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function humanize(id) {
  const text = String(id).replaceAll("_", " ");
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The name of something that the server made up: translated if known, else spelt out. */
export const named = (kind, id, fallback = humanize(id)) =>
  hasString(`${kind}.${id}`) ? t(`${kind}.${id}`) : fallback;

export const formatNumber = (value) =>
  value.toLocaleString(current, { maximumFractionDigits: 4 }).replace("-", "−");

export const formatSigned = (value) => (value > 0 ? "+" : "") + formatNumber(value);

export const formatList = (items) => items.join(current === "en" ? ", " : "、");
