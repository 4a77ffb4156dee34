// A club's page. The address says which event, view or player.

import { button, iconButton, select } from "../lib/controls.js";
import { confirmThen, openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { host } from "../lib/host.js";
import { language, t } from "../lib/i18n.js";
import { openPage } from "../lib/shell.js";
import { showClock } from "../sheet/clock.js";
import { known, remember, takeToken, tokenOf } from "../sheet/known.js";
import { connection, placeholder, watch } from "../sheet/status.js";
import { Desk } from "./desk.js";
import { openEvent } from "./events.js";
import { dayText, gameList, newTable, openPaper } from "./games.js";
import { membersView } from "./members.js";
import { officeView, shareClub } from "./office.js";
import { showPlayer } from "./player.js";
import { projectorView, roundsView } from "./rounds.js";
import { standingsCard } from "./standings.js";

const SCREEN_MS = 12_000;
const { id = "" } = host.here();
const query = new URLSearchParams(location.search);
const [view, player] = [query.get("view") ?? "standings", query.get("player")];
const main = await openPage("games");
const [clock, playerPage] = [h(".round-clock"), h(".stack")];

async function followLink() {
  const { token, role } = known("clubs")[id] ?? {};
  if (!(await takeToken("clubs", id)) && !token)
    openDialog({ title: t("sheet.readOnly"), body: h("p", {}, t("sheet.cutLink")) });
  const taken = tokenOf("clubs", id);
  if (role !== "organiser" || !token || taken === token) return;
  // An organiser who tries out a tablet's code must not lose their own link by it.
  const isLive = await desk.api.office(token).then(Boolean, (error) => error.passing);
  if (!isLive) return;
  remember("clubs", id, { token });
  const replace = () => {
    remember("clubs", id, { token: taken });
    desk.refresh();
  };
  confirmThen(t("link.replace"), t("link.replaceAbout"), replace, t("link.replace"));
}

function heading() {
  const { page, event } = desk;
  const mayStart = desk.office && event?.type !== "tournament";
  const buttons = [
    button(t("sheet.share"), () => shareClub(desk), { icon: "qr", key: "share" }),
    mayStart &&
      button(t("club.newTable"), () => newTable(desk), {
        icon: "plus",
        look: "primary",
        key: "new",
      }),
  ];
  const title = h(
    "h1",
    { dir: "auto" },
    page.name,
    event && h("span.printed", {}, ` · ${event.name}`),
  );
  return h(".page-title", {}, title, h(".cluster.controls", {}, buttons));
}

function navigation() {
  const { page, event, isOrganiser } = desk;
  const views = /** @type {const} */ (["standings", "rounds", "members", "office"]).filter(
    (name) =>
      ({ standings: true, members: true, rounds: page.tournament, office: desk.isStaff })[name],
  );
  /** @param {(typeof views)[number]} name */
  const tab = (name) =>
    h(
      "a",
      { href: desk.href({ view: name }), "aria-current": name === view && !player ? "page" : null },
      t(`view.${name}`),
    );
  /** @type {[string, string][]} */
  const choices = page.events.map(({ id, name, first_day }) => [
    id,
    `${name} · ${dayText(first_day)}`,
  ]);
  /** @param {string} chosen */
  const onChange = (chosen) => location.assign(desk.href({ event: chosen, player: player ?? "" }));
  return h(
    ".club-nav.controls",
    {},
    h("nav.tabs", {}, views.map(tab)),
    h(
      ".cluster",
      {},
      choices.length > 0 &&
        select({
          label: t("event.title"),
          choices: [["", t("event.all")], ...choices],
          value: event?.id ?? "",
          onChange,
        }),
      isOrganiser && event && iconButton("edit", t("event.edit"), () => openEvent(desk, event)),
      isOrganiser &&
        button(t("event.new"), () => openEvent(desk), { look: "small quiet", key: "event" }),
      desk.isStaff &&
        !page.tournament &&
        button(t("paper.add"), () => openPaper(desk), { look: "small quiet", key: "paper" }),
    ),
  );
}

function content() {
  const { tournament } = desk.page;
  if (player) {
    showPlayer(desk, player, playerPage);
    return playerPage;
  }
  if (view === "rounds" && tournament) return roundsView(desk, tournament, clock);
  if (view === "members") return membersView(desk);
  if (view === "office") return officeView(desk);
  return h(".two-columns", {}, standingsCard(desk), gameList(desk));
}

/** A table's tablet has one thing to do. @param {number} table */
function awaitGame(table) {
  showClock(clock, { club: id, table }, (now) => {
    if (now?.game) location.replace(host.href("games", now.game));
    return false;
  });
  return h(".empty", {}, h("h1", {}, t("round.table", { table })), h("p", {}, t("round.waiting")));
}

function draw() {
  if (!hasChanged()) return;
  const { page, error, office } = desk;
  if (!desk.loaded) return fill(main, placeholder(error));
  remember("clubs", id, { title: page.name });
  document.title = `${desk.event?.name ?? page.name} – tilescore`;
  if (office?.table && !location.search)
    return fill(main, connection(error), awaitGame(office.table));
  if (page.tournament) showClock(clock, { club: id, table: 0, event: desk.eventId });
  const projected = view === "projector" && page.tournament;
  document.body.classList.toggle("projector", Boolean(projected));
  if (projected) return fill(main, connection(error), projectorView(desk, projected, clock));
  fill(main, heading(), navigation(), connection(error), content());
}

/** Nobody stands at a projector, so a large field is shown a screen at a time. */
function turnPage() {
  const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  scrollTo(0, isAtEnd ? 0 : scrollY + 0.85 * innerHeight);
}

if (view === "projector") setInterval(turnPage, SCREEN_MS);
const hasChanged = watch(() => [desk.page, desk.office, desk.error?.code, language()]);
const desk = new Desk(id, query, draw);
const follow = () => followLink().then(() => desk.refresh());
addEventListener("hashchange", follow);
follow();
draw();
