/** Creatures, and the route of the one that is moving. */

import type { DrawnRoute, Point, Token } from "../wire";
import { type Context, d20, disc, fill, font, inPixels, line, type Palette, stroke } from "./pens";

const LEAST_LETTERED_SCALE = 14;
const BODY_WIDTH = 0.8;
const SHARED_SIZE = 0.68;
const SHARED_SPREAD = 0.32;
/** A small body leaves a margin in its square, which those that share it can spread into. */
const SHARED_MARGIN = 0.12;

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
    path.roundRect(left, top, east ? width + 1 : width, width, radius);
    if (south) path.roundRect(left, top, east && both ? width + 1 : width, width + 1, radius);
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

/** Those in one space are drawn smaller, along its diagonal, and the big go under the small, so that all can be seen. */
export function drawTokens(
  context: Context,
  palette: Palette,
  tokens: Token[],
  selected: Token | undefined,
  scale: number,
): void {
  const spaces = new Map<string, Token[]>();
  for (const token of tokens) {
    const space = String(token.squares);
    spaces.set(space, [...(spaces.get(space) ?? []), token]);
  }
  for (const token of [...tokens].sort((a, b) => b.squares.length - a.squares.length)) {
    const sharing = (spaces.get(String(token.squares)) ?? []).map(({ id }) => id).sort((a, b) => a - b);
    context.save();
    if (sharing.length > 1) {
      const along = sharing.indexOf(token.id) / (sharing.length - 1) - 0.5;
      const [x, y] = heart(token.squares);
      const [across, down] = breadth(token.squares);
      context.translate(
        x + along * (across * SHARED_SPREAD + SHARED_MARGIN),
        y + along * (down * SHARED_SPREAD + SHARED_MARGIN),
      );
      context.scale(SHARED_SIZE, SHARED_SIZE);
      context.translate(-x, -y);
    }
    drawToken(context, palette, token, token === selected, scale);
    context.restore();
  }
}

/** How many columns, and how many rows. */
function breadth(squares: Point[]): Point {
  return [new Set(squares.map(([x]) => x)).size, new Set(squares.map(([, y]) => y)).size];
}

function drawToken(context: Context, palette: Palette, token: Token, selected: boolean, scale: number): void {
  const round = token.side === "party";
  if (selected) drawBody(context, token.squares, round, palette.ink, BODY_WIDTH + 0.24);
  drawBody(context, token.squares, round, palette.floor, BODY_WIDTH + 0.1);
  drawBody(context, token.squares, round, token.down ? palette.stone : palette[token.side], BODY_WIDTH);
  if (token.hidden) drawBody(context, token.squares, round, palette.floor, BODY_WIDTH - 0.1);
  if (token.on_the_ceiling) drawCeiling(context, palette, token.squares);
  if (scale < LEAST_LETTERED_SCALE && token.squares.length === 1) return;
  const big = token.squares.length > 1;
  inPixels(context, heart(token.squares), scale, () => {
    const pixels = Math.max(9, scale * (big ? 0.55 : 0.42));
    context.font = font(pixels);
    context.fillStyle = token.down ? palette.ink : palette[token.hidden ? token.side : "on-token"];
    context.fillText(token.initials, 0, token.prone ? -pixels * 0.12 : pixels * 0.05, scale * 0.72);
    if (token.prone) context.fillRect(-scale * 0.22, pixels * 0.38, scale * 0.44, Math.max(1.5, scale * 0.06));
    if (token.down) context.fillRect(-scale * 0.36, -pixels * 0.15, scale * 0.72, Math.max(1.5, scale * 0.05));
  });
  drawConditions(context, palette, token, scale);
  const [x, y] = token.squares.at(-1) ?? [0, 0];
  const height = token.on_the_ceiling ? `hangs ${token.height}` : token.height;
  if (height) drawTag(context, palette, height, [x + 0.5, y + 1.05], scale);
  else if (token.acted) {
    fill(context, disc(new Path2D(), x + 0.86, y + 0.86, 0.17), palette.ink);
    stroke(
      context,
      line(new Path2D(), [x + 0.78, y + 0.86], [x + 0.85, y + 0.93], [x + 0.95, y + 0.79]),
      palette.floor,
      0.05,
    );
  }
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
