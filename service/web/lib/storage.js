// JSON in the browser's storage. Where that is blocked or full, it lasts as long as the page.

function shelf(name) {
  const unsaved = new Map();
  return {
    get(key, fallback = null) {
      if (unsaved.has(key)) return unsaved.get(key) ?? fallback;
      try {
        return JSON.parse(window[name].getItem(`tilescore.${key}`)) ?? fallback;
      } catch {
        return fallback;
      }
    },
    set(key, value) {
      try {
        window[name].setItem(`tilescore.${key}`, JSON.stringify(value ?? null));
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value);
      }
    },
  };
}

export const device = shelf("localStorage");
export const tab = shelf("sessionStorage");
