// The dialog in which an event is entered or edited. It shows the payments before they are made.

import { ApiError, errorText } from "../lib/api.js";
import { button, notice, select } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { eventForm } from "./form.js";
import { noteNotices } from "./hands.js";
import { reviewChange } from "./review.js";
import { dealName, eventText, kindName, playerName, signed } from "./words.js";

const SETTLE_MS = 120;
const OFFLINE = new ApiError({ code: "offline" });

// Unchecked, an entry can still wait on this device. If it is refused later, the user is told.
const isUnchecked = (error) => error?.passing || error?.code === "stale_revision";

function remarks({ step, error }) {
  if (!error) return step && noteNotices(step);
  if (isUnchecked(error)) return notice(t("sheet.unchecked"));
  if (error.code === "missing_field") return h("small.muted", {}, errorText(error)); // so far
  return notice(errorText(error), { tone: "problem" });
}

const changes = (players, step) =>
  players.map((_, player) =>
    h(
      "div",
      {},
      playerName(players, player),
      step ? signed(step.changes[player]) : h("span.muted", {}, "–"),
    ),
  );

/** With a `position` it edits that event. Resolves to true once the change is submitted. */
export function openEntry(session, { event, position }) {
  const { players } = session.game;
  const editing = position !== undefined;
  let revision = session.revision; // what the user has seen
  let state = editing ? session.game.steps[position].before : session.game.state;
  let form;
  let asked; // what is on screen, as text

  const [alerts, outcome] = [h(".entry-alerts", { role: "status" }), h(".outcome")];
  const save = button(t(editing ? "sheet.review" : "save"), submit, { look: "primary" });
  const title = () =>
    editing
      ? t("sheet.editing", { deal: dealName(state) })
      : `${kindName(event.kind)} · ${dealName(state)}`;
  const dialog = openDialog({ title: title(), footer: [alerts, outcome, save] });
  dialog.element.classList.add("entry-dialog");

  function begin(start) {
    const { rules } = session;
    form?.destroy();
    form = eventForm(start, { rules, players, getState: () => state }, check);
    const choices = rules.game.events.map(({ kind }) => [kind, kindName(kind)]);
    const onChange = (kind) => begin(kind === event.kind ? event : { kind });
    dialog.element.classList.toggle("wide", start.kind === "win");
    fill(
      dialog.body,
      editing && select({ label: t("sheet.kind"), choices, value: start.kind, onChange }),
      start.kind === "end" && h("p", {}, t("sheet.endAbout")),
      form.element,
    );
    form.redraw();
  }

  /** Takes up the table's new position, unless it comes from a change that the user has not seen. */
  function catchUp() {
    if (editing || session.revision !== revision || state === session.game.state) return check();
    state = session.game.state;
    dialog.element.querySelector("h2").textContent = title();
    form.redraw();
  }

  function check() {
    const entered = form.value();
    const [stale, offline] = [session.revision !== revision, session.error?.passing];
    const text = JSON.stringify([entered, stale, offline, session.game.revision]);
    if (text === asked) return;
    asked = text;
    show(entered && offline ? { error: OFFLINE } : {});
    if (stale) fill(alerts, overtaken());
    if (!entered || stale || offline) return;
    setTimeout(async () => {
      if (asked !== text) return;
      const answer = await session.preview({ event: entered, position }, revision).then(
        ({ steps }) => ({ step: steps.at(position ?? -1) }),
        (error) => ({ error }),
      );
      if (asked === text) show(answer);
    }, SETTLE_MS);
  }

  function show(answer) {
    save.disabled = session.revision !== revision || !(answer.step || isUnchecked(answer.error));
    fill(alerts, remarks(answer));
    fill(outcome, changes(players, answer.step));
  }

  /** Somebody else has written since this was begun, perhaps this very hand. */
  function overtaken() {
    const last = !editing && session.game.events.at(-1);
    const latest = last && ` ${t("sheet.latest", { event: eventText(last, players) })}`;
    const carryOn = () => {
      revision = session.revision;
      catchUp();
    };
    const action = !editing && button(t("sheet.carryOn"), carryOn, { look: "small" });
    return notice([t("sheet.overtaken"), latest], { tone: "problem", action });
  }

  async function submit() {
    const change = { event: form.value(), position };
    if (!editing) {
      stop();
      session.submit(change, revision);
      dialog.close(true);
    } else if (await reviewChange(session, change, revision, title())) dialog.close(true);
  }

  const stop = session.listen(catchUp);
  begin(event);
  return dialog.closed.finally(() => {
    stop();
    form.destroy();
  });
}
