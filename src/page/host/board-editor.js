// Drawing on the board, by taps and by dragging. Each cell is a `put`.
"use strict";
/* exported BoardEditor */

class BoardEditor {
  /** How many cells each stroke changed, the last one last. @type {number[]} */
  #strokes = [];
  /** The one under way, with the board as it has left it. @type {{ symbol: string, at: number[], rows: string[][], cells: number } | undefined} */
  #stroke;

  /** @param {PointerEvent} event */
  static #cellUnder(event) {
    return cellAt(/** @type {SVGSVGElement} */ (byId("position").querySelector("svg.board")), event);
  }

  /** A stroke that begins on a wall clears walls. @param {PointerEvent} event @param {string[]} rows */
  press(event, rows) {
    const at = BoardEditor.#cellUnder(event);
    if (!at || !rows.length) return;
    const chosen = /** @type {HTMLInputElement} */ (byId("board-editor").querySelector("input:checked")).value;
    const symbol = chosen === "#" && rows[at[0]][at[1]] === "#" ? "." : chosen;
    // The board under the finger is drawn anew for each cell.
    byId("position").setPointerCapture(event.pointerId);
    this.#stroke = { symbol, at, rows: rows.map((it) => [...it]), cells: 0 };
    // If the first cell cannot be changed, the screen says why.
    if (!this.#paint(at)) enter(`put ${symbol} ${at}`);
  }

  /** A fast pointer passes over cells that it is never seen on. @param {PointerEvent} event */
  move(event) {
    const [stroke, to] = [this.#stroke, this.#stroke && BoardEditor.#cellUnder(event)];
    if (!stroke || !to) return;
    const steps = Math.max(...to.map((it, axis) => Math.abs(it - stroke.at[axis])));
    for (let step = 1; step <= steps; step += 1) {
      this.#paint(stroke.at.map((from, axis) => Math.round(from + ((to[axis] - from) * step) / steps)));
    }
    stroke.at = to;
  }

  /** Says whether it could. The border, the marbles and the hole stay. @param {number[]} cell */
  #paint([row, column]) {
    if (!this.#stroke) return false;
    const { symbol, rows, cells } = this.#stroke;
    // A marble that is dragged leaves the walls on its way.
    const mayReplace = { "#": ".", ".": "#" }[symbol] ?? (cells ? "." : ".#");
    if (!mayReplace.includes(rows[row][column])) return false;
    if ("#.".includes(symbol)) rows[row][column] = symbol;
    this.#stroke.cells += 1;
    enter(`put ${symbol} ${row},${column}`);
    return true;
  }

  lift() {
    if (this.#stroke?.cells) this.#strokes.push(this.#stroke.cells);
    this.#stroke = undefined;
  }

  undo() {
    enter(Array(this.#strokes.pop() ?? 1).fill("undo edit").join("; "));
  }

  /** They were made on another board. */
  forget() {
    this.#strokes = [];
  }
}
