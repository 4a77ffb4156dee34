// One player's hand within an event: by photo or taps, or as totals.

import { button, segmented } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { formatList, named, t } from "../lib/i18n.js";
import { device } from "../lib/storage.js";
import { tileRun } from "../lib/tile-view.js";
import { splitTiles } from "../lib/tiles.js";
import { enterWaitingHand } from "../scorer/entry-dialog.js";
import { extrasControl } from "../scorer/fields.js";
import { Scorer } from "../scorer/index.js";
import { givens, scorerRules, withClaim, withEntry } from "./draft.js";
import { bareControl, binding } from "./fields.js";

/** @import { Claim, Draft, Table } from "./draft.js" */
/** @import { Updates } from "./fields.js" */

/** @typedef {(draft: Draft, claim: Claim, table: Table) => void} DrawClaim */
/** @typedef {{ element: HTMLElement, draw: DrawClaim, destroy(): void }} ClaimEditor */

/**
 * The scorer is told what the game knows, and tells of the user's edits and nothing else.
 * @param {number} id
 * @param {Updates} updates
 * @returns {ClaimEditor}
 */
function winEditor(id, { type }) {
  const element = h("div");
  /** @type {Scorer | undefined} */
  let scorer;
  /** @param {Api.Request} tiles */
  const onEdit = (tiles) => type((draft) => withClaim(draft, id, () => ({ tiles })));
  return {
    element,
    draw(draft, claim, table) {
      const known = givens(draft, claim, table);
      if (scorer) scorer.update(known);
      else if (claim.tiles) scorer = new Scorer(element, known, { initial: claim.tiles, onEdit });
    },
    destroy: () => scorer?.destroy(),
  };
}

/**
 * A ready hand has no winning tile and no situation, so taps are enough.
 * @param {number} id
 * @param {Updates} updates
 * @returns {ClaimEditor}
 */
function readyEditor(id, { set }) {
  const element = h(".cluster");
  return {
    element,
    draw(_, { entry }, table) {
      const enter = () =>
        enterWaitingHand(entry.hand, scorerRules(table.rules), (hand) =>
          set((draft) => withEntry(draft, id, { hand })),
        );
      const tiles = button(t("field.tiles"), enter, { icon: "tile" });
      fill(element, tiles, tileRun(splitTiles(entry.hand?.concealed)));
    },
    destroy() {},
  };
}

/**
 * @param {Api.EventField} listed The field that holds the claims.
 * @param {number} id
 * @param {Updates} updates
 * @returns {ClaimEditor}
 */
export function claimEditor(listed, id, updates) {
  const [totals] = (listed.fields ?? []).filter(({ type }) => type === "totals");
  const tiles = (listed.id === "wins" ? winEditor : readyEditor)(id, updates);
  const [modes, figures] = [h(".value-modes"), h(".card")];
  /** @param {Claim["mode"]} mode */
  const onChange = (mode) => {
    device.set("valueBy", mode);
    updates.set((draft) => withClaim(draft, id, () => ({ mode })));
  };
  /** @type {DrawClaim} */
  function draw(draft, claim, table) {
    const units = (totals.choices ?? []).slice(0, 2).map((unit) => named("total", unit.id));
    /** @type {[Claim["mode"], string][]} */
    const choices = [
      ["hand", t("sheet.byTiles")],
      ["totals", formatList(units)],
    ];
    fill(modes, segmented({ label: t("sheet.valueBy"), choices, value: claim.mode, onChange }));
    const { rules, names } = givens(draft, claim, table);
    /** @param {unknown} extras */
    const onExtras = (extras) =>
      updates.set((now) =>
        withClaim(now, id, (own) => ({
          circumstances: { ...own.circumstances, extras: /** @type {any} */ (extras) },
        })),
      );
    fill(
      figures,
      bareControl(totals, binding(totals, draft, claim, table, updates)),
      listed.id === "wins" &&
        rules.extras.length > 0 &&
        extrasControl(
          { value: claim.circumstances?.extras ?? {}, onChange: onExtras },
          { rules, names },
        ),
    );
    figures.hidden = claim.mode !== "totals";
    tiles.element.hidden = claim.mode !== "hand";
    if (claim.mode === "hand") tiles.draw(draft, claim, table);
  }
  return { element: h(".stack", {}, modes, figures, tiles.element), draw, destroy: tiles.destroy };
}
