/** A march being previewed: each marcher's way, and an outline of its token where it will end. */

import type { DrawnMarcher, Point, Token } from "../wire";
import { colourOf } from "./faces";
import { type Context, fill, font, inPixels, line, type Palette, stroke } from "./pens";
import { heart } from "./tokens";

const INSET = 0.12;

function outline(squares: Point[]): Path2D {
  const path = new Path2D();
  const [left, top] = [Math.min(...squares.map(([x]) => x)), Math.min(...squares.map(([, y]) => y))];
  const [right, bottom] = [Math.max(...squares.map(([x]) => x)) + 1, Math.max(...squares.map(([, y]) => y)) + 1];
  path.roundRect(left + INSET, top + INSET, right - left - 2 * INSET, bottom - top - 2 * INSET, 0.5 - INSET);
  return path;
}

export function drawFile(
  context: Context,
  palette: Palette,
  file: DrawnMarcher[],
  tokens: Token[],
  scale: number,
): void {
  const width = Math.max(2 / scale, 0.07);
  const marchers = file.flatMap((marcher) => {
    const token = tokens.find(({ id }) => id === marcher.id);
    return token ? [{ ...marcher, token }] : [];
  });
  for (const { points } of marchers) stroke(context, line(new Path2D(), ...points), palette.floor, width * 2, 0.85);
  for (const { points, token } of marchers)
    stroke(context, line(new Path2D(), ...points), colourOf(token, palette), width);
  for (const { end, token } of marchers) {
    const path = outline(end);
    fill(context, path, palette.floor);
    stroke(context, path, colourOf(token, palette), width, 1, [0.14, 0.13]);
    inPixels(context, heart(end), scale, () => {
      context.font = font(Math.min(18, Math.max(9, scale * 0.4)));
      context.fillStyle = palette.ink;
      context.fillText(token.mark, 0, 0.5);
    });
  }
}
