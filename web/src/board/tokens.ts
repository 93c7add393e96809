/** Creatures, and the route of the one that is moving. */

import type { DrawnRoute, Point, Token } from "../wire";
import { colourOf, drawFace } from "./faces";
import { type Context, d20, disc, fill, font, inPixels, line, type Palette, stroke } from "./pens";

type Side = Token["side"];

const LEAST_LETTERED_SCALE = 14;
const BODY_WIDTH = 0.8;
/** However far out the view is, one of the party is this many pixels across. */
const LEAST_CHARACTER = 11;

/** The party is round, foes are square and others are shields, so that sides can be told apart without colour. */
function cornersOf(side: Side, breadth: number): number[] {
  if (side === "party") return [breadth / 2];
  return side === "foes" ? [0.08] : [0.04, 0.04, breadth / 2, breadth / 2];
}

export function drawBody(context: Context, squares: Point[], side: Side, colour: string, width: number): void {
  const path = new Path2D();
  const margin = (1 - width) / 2;
  const add = ([x, y]: Point, across: number, down: number) => {
    const [wide, tall] = [across - 2 * margin, down - 2 * margin];
    path.roundRect(x + margin, y + margin, wide, tall, cornersOf(side, Math.min(wide, tall)));
  };
  const [across, down] = breadth(squares);
  if (across * down === squares.length) {
    add([Math.min(...squares.map(([x]) => x)), Math.min(...squares.map(([, y]) => y))], across, down);
  } else {
    const all = new Set(squares.map(String));
    for (const [x, y] of squares) {
      const has = (dx: number, dy: number) => all.has(String([x + dx, y + dy]));
      add([x, y], has(1, 0) ? 2 : 1, 1);
      if (has(0, 1)) add([x, y], has(1, 0) && has(1, 1) ? 2 : 1, 2);
    }
  }
  fill(context, path, colour);
}

/** A hatched beam along the top of a body, which hangs from it. */
function drawCeiling(context: Context, palette: Palette, squares: Point[]): void {
  const top = Math.min(...squares.map(([, y]) => y));
  const path = new Path2D();
  for (const [x] of squares.filter(([, y]) => y === top)) {
    line(path, [x, top + 0.1], [x + 1, top + 0.1]);
    for (const along of [0.05, 0.3, 0.55, 0.8]) line(path, [x + along, top + 0.1], [x + along + 0.15, top - 0.1]);
  }
  stroke(context, path, palette.floor, 0.16);
  stroke(context, path, palette.ink, 0.075);
}

/** The big go under the small, and foes under the party, so that all can be seen. */
export function drawTokens(
  context: Context,
  palette: Palette,
  tokens: Token[],
  selected: Token | undefined,
  scale: number,
): void {
  const layer = (token: Token) => (token.side === "party" ? 0.5 : 0) - token.squares.length;
  for (const token of [...tokens].sort((a, b) => layer(a) - layer(b))) {
    drawToken(context, palette, token, token === selected, scale);
  }
}

function sizeOf(token: Token, scale: number): number {
  const least = token.side === "party" ? LEAST_CHARACTER / (token.room * scale) : 0;
  return Math.max(token.size, least);
}

/** Where no label may go: each body, and under it its tag of height. */
export function squaresUnder(tokens: Token[], scale: number): Point[] {
  return tokens.flatMap(({ squares, height, conditions }): Point[] => {
    const [[left, top] = [0, 0], [right, bottom] = [0, 0]] = [squares[0], squares.at(-1)];
    const below: Point[] = height ? [[right, bottom + 14 / scale]] : [];
    const above: Point[] = conditions.length ? [[left, top - 7 / scale]] : [];
    return [...squares, ...below, ...above];
  });
}

/** How many columns, and how many rows. */
function breadth(squares: Point[]): Point {
  return [new Set(squares.map(([x]) => x)).size, new Set(squares.map(([, y]) => y)).size];
}

function drawToken(context: Context, palette: Palette, token: Token, selected: boolean, scale: number): void {
  const {
    squares,
    side,
    heart: [x, y],
    shift: [dx, dy],
  } = token;
  const size = sizeOf(token, scale);
  context.save();
  context.translate(x + dx, y + dy);
  context.scale(size, size);
  context.translate(-x, -y);
  if (selected) drawBody(context, squares, side, palette.ink, BODY_WIDTH + 0.24);
  drawBody(context, squares, side, palette.floor, BODY_WIDTH + 0.1);
  drawBody(context, squares, side, colourOf(token, palette), BODY_WIDTH);
  if (token.hidden) drawBody(context, squares, side, palette.floor, BODY_WIDTH - 0.1);
  else if (token.down) drawBody(context, squares, side, palette.stone, BODY_WIDTH - 0.1);
  if (token.on_the_ceiling) drawCeiling(context, palette, squares);
  drawFace(context, palette, token, scale * size);
  if (scale >= LEAST_LETTERED_SCALE || squares.length > 1) drawState(context, palette, token, scale * size);
  context.restore();
}

/** Its conditions, its height, and a tick once it has acted. */
function drawState(context: Context, palette: Palette, token: Token, scale: number): void {
  drawConditions(context, palette, token, scale);
  const [x, y] = token.squares.at(-1) ?? [0, 0];
  const height = token.on_the_ceiling ? `hangs ${token.height}` : token.height;
  if (height) drawTag(context, palette, height, [x + 0.5, y + 1 + 7 / scale], scale);
  if (!token.acted) return;
  const left = Math.min(...token.squares.filter(([, row]) => row === y).map(([column]) => column));
  fill(context, disc(new Path2D(), left + 0.14, y + 0.86, 0.17), palette.ink);
  const tick = line(new Path2D(), [left + 0.06, y + 0.86], [left + 0.13, y + 0.93], [left + 0.23, y + 0.79]);
  stroke(context, tick, palette.floor, 0.05);
}

/** The first by name where a square is wide enough, and else by its first letters, with a count of the rest. */
function drawConditions(context: Context, palette: Palette, token: Token, scale: number): void {
  const [first, ...rest] = token.conditions;
  if (!first) return;
  const words = first.length * 6 <= scale ? first : first.slice(0, 3);
  const at: Point = [heart(token.squares)[0], Math.min(...token.squares.map(([, y]) => y)) + 0.04];
  drawTag(context, palette, rest.length ? `${words} +${rest.length}` : words, at, scale, palette.other, 10);
}

export function drawTag(
  context: Context,
  palette: Palette,
  text: string,
  at: Point,
  scale: number,
  colour = palette.ink,
  pixels = 11,
): void {
  inPixels(context, at, scale, () => {
    context.font = font(pixels);
    const [width, height] = [context.measureText(text).width + pixels * 0.8, pixels * 1.4];
    const pill = new Path2D();
    pill.roundRect(-width / 2, -height / 2, width, height, height / 2);
    fill(context, pill, colour);
    context.fillStyle = palette.floor;
    context.fillText(text, 0, 0.5);
  });
}

export function drawProvocation(context: Context, palette: Palette, [x, y]: Point, scale: number): void {
  drawTag(context, palette, "!", [x - 0.33, y - 0.33], scale, palette.bad, 13);
}

/** A solid die, unlike the outlined ones of the range. */
export function drawCheck(context: Context, palette: Palette, at: Point, scale: number): void {
  inPixels(context, at, scale, () => {
    const die = d20(new Path2D(), 0, 0, Math.min(Math.max(scale * 0.26, 8), 13));
    stroke(context, die, palette.floor, 9);
    stroke(context, die, palette.other, 4);
    fill(context, die, palette.other);
    stroke(context, die, palette.floor, 1.1);
  });
}

/** The middle of the body or, if that is outside it, of its nearest square. */
export function heart(squares: Point[]): Point {
  const mean = (axis: 0 | 1) => squares.reduce((sum, square) => sum + square[axis], 0) / squares.length;
  const [x, y] = [mean(0), mean(1)];
  const [across, down] = breadth(squares);
  if (across * down === squares.length) return [x + 0.5, y + 0.5];
  const nearest = squares.reduce((a, b) => (Math.hypot(a[0] - x, a[1] - y) <= Math.hypot(b[0] - x, b[1] - y) ? a : b));
  return [nearest[0] + 0.5, nearest[1] + 0.5];
}

export function drawRoute(context: Context, palette: Palette, route: DrawnRoute, mover: Token, scale: number): void {
  const width = Math.max(2 / scale, 0.09);
  if (route.end) {
    drawBody(context, route.end, mover.side, colourOf(mover, palette), BODY_WIDTH + 0.06);
    drawBody(context, route.end, mover.side, palette.floor, BODY_WIDTH - 0.12);
  }
  const path = line(new Path2D(), ...route.points);
  stroke(context, path, palette.floor, width * 2, 0.85);
  stroke(context, path, route.end ? colourOf(mover, palette) : palette.bad, width, 1, route.end ? [] : [0.04, 0.22]);
  const last = route.points.at(-1);
  if (route.end && last) fill(context, disc(new Path2D(), ...last, width * 1.5), colourOf(mover, palette));
}

export function drawTarget(
  context: Context,
  palette: Palette,
  [x, y]: Point,
  route: DrawnRoute | null,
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
  const at: Point = [route.end ? heart(route.end)[0] : x + 0.5, top - 12 / scale];
  drawTag(context, palette, route.label, at, scale, refused ? palette.bad : palette.ink, 14);
}

export function drawCursor(context: Context, palette: Palette, [x, y]: Point, scale: number): void {
  const path = new Path2D();
  path.rect(x, y, 1, 1);
  stroke(context, path, palette.floor, 6 / scale);
  stroke(context, path, palette.ink, 3 / scale);
}

export function drawMark(context: Context, palette: Palette, [x, y]: Point, scale: number): void {
  const arm = 12 / scale;
  const path = line(line(new Path2D(), [x - arm, y], [x + arm, y]), [x, y - arm], [x, y + arm]);
  stroke(context, path, palette.floor, 5 / scale);
  stroke(context, path, palette.bad, 2 / scale);
}
