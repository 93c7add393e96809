/** A chosen foe: the squares to strike it from, and the lines that decided its cover. */

import type { DrawnAim, Point, Sightline } from "../wire";
import { type Context, disc, fill, line, type Palette, stroke } from "./pens";

const ACROSS: Omit<Sightline, "cover"> = { start: [0, 0.5], end: [1, 0.5] };
const NOTHING: DrawnAim = { foe: [], lines: [], strikes: [], flanks: [], best: [] };

/** The legend's entries for those parts that it has. */
export function aimKey({ strikes, flanks, best, lines }: DrawnAim): [string, DrawnAim][] {
  const covers = lines.map(({ cover }) => cover);
  const entries: [boolean, string, Partial<DrawnAim>][] = [
    [strikes.length > 0, "Can strike", { strikes: [[0, 0]] }],
    [flanks.length > 0, "Flanks", { flanks: [[0, 0]] }],
    [best.length > 0, "Best", { best: [[0, 0]] }],
    [covers.includes("none"), "Clear", { lines: [{ ...ACROSS, cover: "none" }] }],
    [covers.includes("soft"), "Soft cover", { lines: [{ ...ACROSS, cover: "soft" }] }],
    [covers.some(isBlocked), "Blocked", { lines: [{ ...ACROSS, cover: "cover" }] }],
  ];
  return entries.filter(([has]) => has).map(([, words, part]) => [words, { ...NOTHING, ...part }]);
}

function isBlocked(cover: string): boolean {
  return cover !== "none" && cover !== "soft";
}

function star(path: Path2D, [x, y]: Point): void {
  const points = Array.from({ length: 10 }, (_, index): Point => {
    const [radius, angle] = [index % 2 ? 0.17 : 0.4, (index * Math.PI) / 5];
    return [x + 0.5 + radius * Math.sin(angle), y + 0.53 - radius * Math.cos(angle)];
  });
  line(path, ...points).closePath();
}

/** Two arrowheads that meet. */
function pincer(path: Path2D, [x, y]: Point): void {
  line(path, [x + 0.16, y + 0.26], [x + 0.48, y + 0.5], [x + 0.16, y + 0.74]).closePath();
  line(path, [x + 0.84, y + 0.26], [x + 0.52, y + 0.5], [x + 0.84, y + 0.74]).closePath();
}

export function drawVantages(context: Context, palette: Palette, aim: DrawnAim, scale: number): void {
  const [rings, solids] = [new Path2D(), new Path2D()];
  const isPlain = ([x, y]: Point) => !aim.best.some(([column, row]) => column === x && row === y);
  for (const [x, y] of aim.strikes.filter(isPlain)) disc(rings, x + 0.5, y + 0.5, 0.14);
  for (const at of aim.flanks.filter(isPlain)) pincer(solids, at);
  for (const at of aim.best) star(solids, at);
  const width = Math.max(1.5 / scale, 0.05);
  stroke(context, solids, palette.floor, width * 2);
  fill(context, solids, palette.ink);
  fill(context, rings, palette.floor);
  stroke(context, rings, palette.ink, width);
}

export function drawSightlines(context: Context, palette: Palette, aim: DrawnAim, scale: number): void {
  const width = Math.max(1.5 / scale, 0.04);
  const [clear, screened, blocked] = [new Path2D(), new Path2D(), new Path2D()];
  context.lineCap = "round";
  for (const { start, end, cover } of aim.lines) {
    const hindered = cover === "soft" ? screened : blocked;
    line(cover === "none" ? clear : hindered, start, end);
  }
  for (const path of [clear, screened, blocked]) stroke(context, path, palette.floor, width * 2.5, 0.7);
  stroke(context, clear, palette.ink, width);
  stroke(context, screened, palette.bad, width * 1.4, 1, [0.01, width * 3]);
  stroke(context, blocked, palette.bad, width * 1.2, 1, [width * 4, width * 3]);
}

/** Brackets at the corners of its body. */
export function drawFoe(context: Context, palette: Palette, aim: DrawnAim, scale: number): void {
  const [width, foe] = [Math.max(1.5 / scale, 0.04), new Path2D()];
  const [columns, rows] = [aim.foe.map(([x]) => x), aim.foe.map(([, y]) => y)];
  const [left, top] = [Math.min(...columns), Math.min(...rows)];
  const [right, bottom] = [Math.max(...columns) + 1, Math.max(...rows) + 1];
  for (const [x, dx] of [
    [left, 0.28],
    [right, -0.28],
  ] as Point[]) {
    for (const [y, dy] of [
      [top, 0.28],
      [bottom, -0.28],
    ] as Point[])
      line(foe, [x + dx, y], [x, y], [x, y + dy]);
  }
  stroke(context, foe, palette.floor, width * 4);
  stroke(context, foe, palette.bad, width * 2);
}
