/** Creatures, and the route of the one that is moving. */

import { type Context, disc, fill, font, inPixels, line, type Palette, stroke } from "./pens";
import type { Point, Route, Token } from "./types";

const LEAST_LETTERED_SCALE = 14;
const BODY_WIDTH = 0.8;

/** The party is round and foes have corners, so that sides can be told apart without colour. */
function drawBody(context: Context, squares: Point[], round: boolean, colour: string, width: number): void {
  const has = new Set(squares.map(String));
  const path = new Path2D();
  for (const [x, y] of squares) {
    const [east, south, both] = [
      [x + 1, y],
      [x, y + 1],
      [x + 1, y + 1],
    ].map((square) => has.has(String(square)));
    const radius = round ? width / 2 : width / 7;
    const [left, top] = [x + (1 - width) / 2, y + (1 - width) / 2];
    path.roundRect(left, top, width + Number(east), width, radius);
    if (south) path.roundRect(left, top, width + Number(east && both), width + 1, radius);
  }
  fill(context, path, colour);
}

export function drawToken(context: Context, palette: Palette, token: Token, scale: number): void {
  const round = token.side === "party";
  if (token.selected) drawBody(context, token.squares, round, palette.ink, BODY_WIDTH + 0.24);
  drawBody(context, token.squares, round, palette.floor, BODY_WIDTH + 0.1);
  drawBody(context, token.squares, round, palette[token.side], BODY_WIDTH);
  if (scale < LEAST_LETTERED_SCALE && token.squares.length === 1) return;
  const big = token.squares.length > 1;
  inPixels(context, heart(token.squares), scale, () => {
    const pixels = Math.max(9, scale * (big ? 0.55 : 0.42));
    context.font = font(pixels);
    context.fillStyle = palette["on-token"];
    context.fillText(token.initials, 0, token.prone ? -pixels * 0.12 : pixels * 0.05, scale * 0.72);
    if (token.prone) context.fillRect(-scale * 0.22, pixels * 0.38, scale * 0.44, Math.max(1.5, scale * 0.06));
  });
}

/** The middle of the body or, if that is outside it, of its nearest square. */
export function heart(squares: Point[]): Point {
  const mean = (axis: 0 | 1) => squares.reduce((sum, square) => sum + square[axis], 0) / squares.length;
  const [x, y] = [mean(0), mean(1)];
  const across = (axis: 0 | 1) => new Set(squares.map((square) => square[axis])).size;
  if (across(0) * across(1) === squares.length) return [x + 0.5, y + 0.5];
  const nearest = squares.reduce((a, b) => (Math.hypot(a[0] - x, a[1] - y) <= Math.hypot(b[0] - x, b[1] - y) ? a : b));
  return [nearest[0] + 0.5, nearest[1] + 0.5];
}

export function drawRoute(context: Context, palette: Palette, route: Route, mover: Token, scale: number): void {
  const width = Math.max(2 / scale, 0.09);
  if (route.end) {
    drawBody(context, route.end, mover.side === "party", palette[mover.side], BODY_WIDTH + 0.06);
    drawBody(context, route.end, mover.side === "party", palette.floor, BODY_WIDTH - 0.12);
  }
  const path = line(new Path2D(), ...route.points);
  stroke(context, path, palette.floor, width * 2, 0.85);
  stroke(context, path, route.end ? palette[mover.side] : palette.bad, width, 1, route.end ? [] : [0.04, 0.22]);
  const last = route.points.at(-1);
  if (route.end && last) fill(context, disc(new Path2D(), ...last, width * 1.5), palette[mover.side]);
}

export function drawTarget(
  context: Context,
  palette: Palette,
  [x, y]: Point,
  route: Route | null,
  scale: number,
): void {
  const path = new Path2D();
  const refused = route !== null && !route.end;
  if (refused) line(line(path, [x + 0.25, y + 0.25], [x + 0.75, y + 0.75]), [x + 0.75, y + 0.25], [x + 0.25, y + 0.75]);
  else if (!route) path.rect(x + 0.06, y + 0.06, 0.88, 0.88);
  stroke(context, path, palette.floor, 0.22);
  stroke(context, path, refused ? palette.bad : palette.ink, 0.1);
  if (!route || route.points.length < 2) return;
  const top = Math.min(y, ...(route.end ?? []).map((square) => square[1]));
  inPixels(context, [route.end ? heart(route.end)[0] : x + 0.5, top], scale, () => {
    context.font = font(14);
    const width = context.measureText(route.label).width + 14;
    const pill = new Path2D();
    pill.roundRect(-width / 2, -23, width, 21, 10);
    fill(context, pill, refused ? palette.bad : palette.ink);
    context.fillStyle = palette.floor;
    context.fillText(route.label, 0, -12);
  });
}
