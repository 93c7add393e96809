/** The range overlay. Moves differ by colour and outline, and kinds of going by their marks. */

import { type Context, disc, fill, line, type Palette, SIDES, side, stroke } from "./pens";
import type { Point, Range } from "./types";

const KINDS = 4;
const [HAMPERED, CRAWL, CHECK] = [1, 2, 3];

export class RangeOverlay {
  private readonly near = new Path2D();
  private readonly far = new Path2D();
  private readonly nearEdge = new Path2D();
  private readonly farEdge = new Path2D();
  private readonly lines = new Path2D();
  private readonly solids = new Path2D();

  /** `own` are the mover's squares, which the outline takes in. */
  constructor({ origin, width, cells }: Range, own: Point[]) {
    const codes = new Map<string, [Point, number]>(own.map((square) => [String(square), [square, 0]]));
    for (const { 0: letter, index } of cells.matchAll(/\S/g)) {
      const square: Point = [origin[0] + (index % width), origin[1] + Math.floor(index / width)];
      codes.set(String(square), [square, letter.charCodeAt(0) - "a".charCodeAt(0)]);
    }
    for (const [[x, y], code] of codes.values()) {
      const isNear = code < KINDS;
      (isNear ? this.near : this.far).rect(x, y, 1, 1);
      for (const way of SIDES) {
        const beside = codes.get(String([x + way[0], y + way[1]]))?.[1];
        if (beside === undefined || (isNear && beside >= KINDS)) side(isNear ? this.nearEdge : this.farEdge, x, y, way);
      }
      this.mark(x, y, code % KINDS);
    }
  }

  private mark(x: number, y: number, kind: number): void {
    if (kind === HAMPERED) {
      for (const reach of [0.25, 0.75]) {
        line(this.lines, [x, y + reach], [x + reach, y]);
        line(this.lines, [x + 1, y + 1 - reach], [x + 1 - reach, y + 1]);
      }
    } else if (kind === CRAWL) {
      for (const across of [0.2, 0.5, 0.8]) {
        for (const down of [0.17, 0.83]) disc(this.solids, x + across, y + down, 0.065);
      }
    } else if (kind === CHECK) {
      for (const [dx, dy] of [
        [0, 0],
        [1, 0],
        [0, 1],
        [1, 1],
      ] as Point[]) {
        line(this.solids, [x + dx, y + dy], [x + 0.34 + dx * 0.32, y + dy], [x + dx, y + 0.34 + dy * 0.32]);
      }
    }
  }

  drawFill(context: Context, palette: Palette): void {
    fill(context, this.near, palette.near, 0.34);
    fill(context, this.far, palette.far, 0.3);
  }

  drawMarks(context: Context, palette: Palette, scale: number): void {
    const width = Math.max(1.5 / scale, 0.055);
    stroke(context, this.lines, palette.ink, width * 0.6, 0.45);
    fill(context, this.solids, palette.ink, 0.8);
    stroke(context, this.farEdge, palette.far, width, 1, [0.12, 0.13]);
    stroke(context, this.nearEdge, palette.near, width);
  }
}
