/** A drag in Edit mode: snapped to the grid as it goes, and shown until the finger lifts. */

import type { Pen, Point } from "../wire";
import { type Context, fill, line, type Palette, stroke } from "./pens";
import { drawTag } from "./tokens";
import type { Box } from "./types";

/** How far from a square's centre a finger must go to leave it. More than a half, so that a wobble draws nothing. */
const LEAVING = 0.72;

export class PenStroke {
  readonly points: Point[];

  constructor(
    private readonly pen: Pen,
    [x, y]: Point,
  ) {
    this.points = [pen.kind === "edges" ? [Math.round(x), Math.round(y)] : [Math.floor(x), Math.floor(y)]];
  }

  extendTo([x, y]: Point): void {
    const { points } = this;
    if (this.pen.kind === "box") {
      points[1] = [Math.floor(x), Math.floor(y)];
      return;
    }
    const centre = this.pen.kind === "edges" ? 0 : 0.5;
    for (;;) {
      const [column, row] = points.at(-1) as Point;
      const [dx, dy] = [x - column - centre, y - row - centre];
      if (Math.max(Math.abs(dx), Math.abs(dy)) < LEAVING) return;
      const next: Point = Math.abs(dx) >= Math.abs(dy) ? [column + Math.sign(dx), row] : [column, row + Math.sign(dy)];
      // Going back over the last step takes it back.
      if (String(points.at(-2)) === String(next)) points.pop();
      else points.push(next);
    }
  }

  get isDrag(): boolean {
    return this.points.some((point) => String(point) !== String(this.points[0]));
  }

  draw(context: Context, palette: Palette, scale: number): void {
    const { pen, points } = this;
    const [[x0, y0], [x1, y1]] = [points[0] as Point, points.at(-1) as Point];
    if (pen.kind === "edges") {
      stroke(context, line(new Path2D(), ...points), palette.party, 0.2);
    } else if (pen.kind === "path") {
      const path = new Path2D();
      const back = Math.floor((pen.across - 1) / 2);
      for (const [x, y] of points) path.rect(x - back, y - back, pen.across, pen.across);
      fill(context, path, palette.party, 0.4);
    } else if (pen.selection && holds(pen.selection, [x0, y0])) {
      const [left, top, right, bottom] = pen.selection;
      drawBox(context, palette, [left + x1 - x0, top + y1 - y0, right + x1 - x0, bottom + y1 - y0], scale);
    } else {
      const box: Box = [Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1), Math.max(y0, y1)];
      drawBox(context, palette, box, scale);
      const size = `${box[2] - box[0] + 1} × ${box[3] - box[1] + 1}`;
      drawTag(context, palette, size, [(box[0] + box[2] + 1) / 2, box[1] - 14 / scale], scale, palette.ink, 14);
    }
  }
}

export function drawBox(context: Context, palette: Palette, [left, top, right, bottom]: Box, scale: number): void {
  const path = new Path2D();
  path.rect(left, top, right - left + 1, bottom - top + 1);
  fill(context, path, palette.party, 0.18);
  stroke(context, path, palette.party, 2.5 / scale, 1, [7 / scale, 5 / scale]);
}

function holds([left, top, right, bottom]: Box, [x, y]: Point): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}
