/** The board's colours, which the stylesheet owns, and small drawing helpers that work in squares. */

import type { Point } from "../wire";

const NAMES = [
  "ink",
  "paper",
  "floor",
  "stone",
  "rock",
  "ground",
  "grid",
  "gloom",
  "veil",
  "water",
  "deep",
  "near",
  "far",
  "party",
  "foes",
  "other",
  "bad",
  "on-token",
  "blue",
  "green",
  "purple",
  "gold",
  "teal",
  "pink",
  "black",
  "orange",
] as const;
export type Palette = Record<(typeof NAMES)[number], string>;
export type Context = CanvasRenderingContext2D;
export const SIDES: Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  return Object.fromEntries(NAMES.map((name) => [name, style.getPropertyValue(`--${name}`)])) as Palette;
}

export function fill(context: Context, path: Path2D, colour: string | CanvasPattern, alpha = 1): void {
  context.globalAlpha = alpha;
  context.fillStyle = colour;
  context.fill(path);
  context.globalAlpha = 1;
}

export function stroke(
  context: Context,
  path: Path2D,
  colour: string,
  width: number,
  alpha = 1,
  dashes: number[] = [],
): void {
  context.globalAlpha = alpha;
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.setLineDash(dashes);
  context.stroke(path);
  context.setLineDash([]);
  context.globalAlpha = 1;
}

export function line(path: Path2D, ...points: Point[]): Path2D {
  for (const [index, point] of points.entries()) index ? path.lineTo(...point) : path.moveTo(...point);
  return path;
}

export function disc(path: Path2D, x: number, y: number, radius: number): Path2D {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

/** Adds the outline of a d20, with its front face. */
export function d20(path: Path2D, x: number, y: number, radius: number): Path2D {
  const corner = (turn: number): Point => [x + radius * Math.sin(turn), y - radius * Math.cos(turn)];
  return line(path, ...[0, 1, 2, 3, 4, 5, 6, 2, 4, 0].map((sixth) => corner((sixth * Math.PI) / 3)));
}

/** Adds the side of a square that faces `dx`, `dy`. */
export function side(path: Path2D, x: number, y: number, [dx, dy]: Point): void {
  const left = dx > 0 ? x + 1 : x;
  const top = dy > 0 ? y + 1 : y;
  line(path, [left, top], dx === 0 ? [left + 1, top] : [left, top + 1]);
}

export function font(pixels: number): string {
  return `600 ${pixels}px "Source Sans 3", system-ui, sans-serif`;
}

/** Runs `draw` in pixels, about a point on the map. Tiny fonts scaled up would come out ragged. */
export function inPixels(context: Context, [x, y]: Point, scale: number, draw: () => void): void {
  context.save();
  context.translate(x, y);
  context.scale(1 / scale, 1 / scale);
  context.textAlign = "center";
  context.textBaseline = "middle";
  draw();
  context.restore();
}

/** The same number from 0 to 1 for the same square every time, so that rubble stays put. */
export function scatter(x: number, y: number, salt: number): number {
  const noise = Math.sin(x * 127.1 + y * 311.7 + salt * 74.7) * 43758.5453;
  return noise - Math.floor(noise);
}
