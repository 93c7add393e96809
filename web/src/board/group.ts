/** Several creatures that are selected together. */

import type { DrawnGroup, Pen, Token } from "../wire";
import { type Context, fill, type Palette, SIDES, side, stroke } from "./pens";
import { drawBox } from "./stroke";

/** A drag over the floor boxes creatures in. */
export const BOXING: Pen = { kind: "box", across: 1, anchor: null, selection: null };

/** Their squares are shaded, under the tokens, and fenced in dashes so as not to look walled. */
export function drawGroup(context: Context, palette: Palette, group: DrawnGroup, tokens: Token[], scale: number): void {
  const [ground, fence] = [new Path2D(), new Path2D()];
  for (const { squares } of tokens.filter(({ id }) => group.ids.includes(id))) {
    const has = new Set(squares.map(String));
    for (const [x, y] of squares) {
      ground.rect(x, y, 1, 1);
      for (const way of SIDES) if (!has.has(String([x + way[0], y + way[1]]))) side(fence, x, y, way);
    }
  }
  fill(context, ground, palette.near, 0.75);
  stroke(context, fence, palette.near, 6 / scale);
  stroke(context, fence, palette.ink, 2 / scale, 1, [3 / scale, 5 / scale]);
  if (group.anchor) drawBox(context, palette, [...group.anchor, ...group.anchor], scale);
}
