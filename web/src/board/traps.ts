/** Covered pits and traps. Python gives their shapes, ten units to a square. */

import type { DrawnTrap } from "../wire";
import { type Context, type Palette, stroke } from "./pens";

const UNIT = 10;

export function drawTraps(context: Context, palette: Palette, traps: readonly DrawnTrap[], scale: number): void {
  const width = Math.max((1.2 * UNIT) / scale, 0.6);
  context.save();
  context.scale(1 / UNIT, 1 / UNIT);
  context.lineCap = context.lineJoin = "round";
  for (const { outline, marks, is_unknown } of traps) {
    const [rim, inside] = [new Path2D(outline), new Path2D(marks)];
    for (const path of [rim, inside]) stroke(context, path, palette.floor, width + 1, 0.85);
    stroke(context, rim, palette.bad, width, 1, is_unknown ? [0.9, 0.9 + width] : []);
    stroke(context, inside, palette.bad, width);
  }
  context.restore();
}
