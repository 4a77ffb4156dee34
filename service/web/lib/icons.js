import { svg } from "./dom.js";

/** @param {number} x @param {number} y @param {number} r */
const circle = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

// Outlines on a 24 x 24 grid.
const PATHS = {
  alert: `${circle(12, 12, 9)}M12 7.5v5.5M12 16.4v.1`,
  arrow: "M5 12h14M13 6l6 6-6 6",
  back: "M15 5l-7 7 7 7",
  camera: `M5 7h2.5L9 4.5h6L16.5 7H19q2 0 2 2v8.5q0 2-2 2H5q-2 0-2-2V9q0-2 2-2z${circle(12, 13, 3.5)}`,
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  down: "M6 9.5l6 6 6-6",
  download: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19.5h14",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  globe: `${circle(12, 12, 9)}M3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18`,
  image: `M6 4h12q2 0 2 2v12q0 2-2 2H6q-2 0-2-2V6q0-2 2-2zM4 17l5-5 7 8M14 17l2.5-2.5L20 18${circle(15, 9, 1.3)}`,
  info: `${circle(12, 12, 9)}M12 11v5.5M12 7.6v.1`,
  keyboard:
    "M5 6h14q2 0 2 2v8q0 2-2 2H5q-2 0-2-2V8q0-2 2-2zM7 10h.1M10.3 10h.1M13.6 10h.1M17 10h.1M8 14.5h8",
  link: "M10 14l4-4M11 6.5L12.5 5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11",
  lock: "M6 11h12v9H6zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11",
  minus: "M6 12h12",
  plus: "M12 5v14M5 12h14",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v2.5H14zM20 14v.1M14 20h.1M19.5 17.5V20H17",
  rotate: "M19.5 12a7.5 7.5 0 1 1-2.6-5.7L19.5 9M19.5 4v5h-5",
  scan: "M4 8V6q0-2 2-2h2M16 4h2q2 0 2 2v2M20 16v2q0 2-2 2h-2M8 20H6q-2 0-2-2v-2M7 12h10",
  sheet: "M7 3h10q2 0 2 2v14q0 2-2 2H7q-2 0-2-2V5q0-2 2-2zM9 8h6M9 12h6M9 16h3",
  sliders: `M4 7h9M18 7h2M4 17h2M11 17h9${circle(15.5, 7, 2.5)}${circle(8.5, 17, 2.5)}`,
  star: "M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9L6.7 20l1.1-6-4.4-4.2 6-.8z",
  tile: `M8 3h8q2 0 2 2v14q0 2-2 2H8q-2 0-2-2V5q0-2 2-2z${circle(12, 8.5, 1.7)}${circle(12, 15.5, 1.7)}`,
  trash: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  undo: "M8.5 5L4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H10",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: PATHS[name] }),
  );
