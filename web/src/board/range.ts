/** The range overlay. Moves differ by colour and outline, and kinds of going by their marks. */

import type { DrawnRange, Point } from "../wire";
import { type Context, d20, disc, fill, line, type Palette, SIDES, side, stroke } from "./pens";

/** The values of the core's `Going`. */
const [FREE, HAMPERED, CRAWL, CHECK] = [0, 1, 2, 3];
type Cell = DrawnRange["cells"][number];

export class RangeOverlay {
  private readonly near = new Path2D();
  private readonly far = new Path2D();
  private readonly nearEdge = new Path2D();
  private readonly farEdge = new Path2D();
  private readonly lines = new Path2D();
  private readonly threats = new Path2D();
  private readonly dice = new Path2D();
  private readonly solids = new Path2D();

  /** `own` are the mover's squares, which the outline takes in. */
  constructor({ cells, threatened }: DrawnRange, own: Point[]) {
    const standing = own.map(([x, y]): Cell => [x, y, false, FREE]);
    const bySquare = new Map([...standing, ...cells].map((cell) => [`${cell[0]} ${cell[1]}`, cell]));
    for (const [x, y] of threatened)
      line(this.threats, [x + 0.92, y + 0.08], [x + 0.58, y + 0.08], [x + 0.92, y + 0.42]);
    for (const [x, y, isFar, going] of bySquare.values()) {
      (isFar ? this.far : this.near).rect(x, y, 1, 1);
      for (const way of SIDES) {
        const beside = bySquare.get(`${x + way[0]} ${y + way[1]}`);
        const isBesideFar = beside?.[2];
        if (!beside || (!isFar && isBesideFar)) side(isFar ? this.farEdge : this.nearEdge, x, y, way);
      }
      this.mark(x, y, going);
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
      d20(this.dice, x + 0.5, y + 0.5, 0.36);
    }
  }

  drawFill(context: Context, palette: Palette): void {
    fill(context, this.near, palette.near, 0.34);
    fill(context, this.far, palette.far, 0.4);
  }

  drawMarks(context: Context, palette: Palette, scale: number): void {
    const width = Math.max(1.5 / scale, 0.055);
    stroke(context, this.lines, palette.ink, width * 0.6, 0.45);
    stroke(context, this.dice, palette.ink, width * 0.7, 0.7);
    fill(context, this.solids, palette.ink, 0.8);
    fill(context, this.threats, palette.bad, 0.9);
    stroke(context, this.farEdge, palette.far, width, 1, [0.12, 0.13]);
    stroke(context, this.nearEdge, palette.near, width);
  }
}
