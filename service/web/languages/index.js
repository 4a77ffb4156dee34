/** Each language in its own name. Its words are in the file that is named after its tag. */
export const LANGUAGES = {
  en: "English",
  ja: "日本語",
  "zh-Hans": "简体中文",
  "zh-Hant": "繁體中文",
  ko: "한국어",
};
