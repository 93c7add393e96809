/** Lettering that stays the same size at every zoom: the measures of squares, and the names of rows and columns. */

import type { Look, Point } from "../wire";
import type { Squares } from "./chunk";
import { type Context, font, inPixels, line, type Palette, SIDES, stroke } from "./pens";
import type { Viewport } from "./types";

export const RULER = 20;
const LEAST_LABELLED_SCALE = 10;
/** An area repeats its label about this many pixels apart. */
const LABEL_SPACING = 260;
const LINE_HEIGHT = 13;
const MEASURES = ["ceiling", "width", "elevation", "depth", "balance"] as const;
export type Measure = (typeof MEASURES)[number];

/** The same for squares that have the same label, and empty for those that have none. */
function wordsOf(look?: Look): string {
  return look && MEASURES.some((measure) => look[measure]) ? MEASURES.map((measure) => look[measure]).join("|") : "";
}

interface Area {
  look: Look;
  /** Nearest its middle first. */
  squares: Point[];
}

export class Labels {
  private readonly blocks = new Map<string, Area[]>();

  constructor(
    private readonly squares: Squares,
    private readonly palette: Palette,
  ) {}

  /** Each area's label goes on the first of its squares where it hides no creature and no other label. */
  draw(context: Context, view: Viewport, taken: Point[]): void {
    if (view.scale < LEAST_LABELLED_SCALE) return;
    const boxes = taken.map(([x, y]) => ({ x: x + 0.5, y: y + 0.5, width: 0.8, height: 0.8 }));
    const size = 2 ** Math.max(1, Math.round(Math.log2(LABEL_SPACING / view.scale)));
    const shown: [string, Point][] = [];
    context.font = font(12);
    for (let top = Math.floor(view.top / size) * size; top <= view.bottom; top += size) {
      for (let left = Math.floor(view.left / size) * size; left <= view.right; left += size) {
        for (const { look, squares } of this.areas(left, top, size)) {
          const [first = [0, 0]] = squares;
          const echo = ([x, y]: Point) => Math.hypot(x - first[0], y - first[1]) * view.scale < LABEL_SPACING / 2;
          const words = wordsOf(look);
          if (squares.length < size && shown.some(([text, at]) => text === words && echo(at))) continue;
          const lines = MEASURES.filter((kind) => look[kind]).map((kind): [Measure, string] => [kind, look[kind]]);
          const width = Math.max(...lines.map(([, text]) => context.measureText(text).width)) + 15;
          const box = squares
            .map(([x, y]) => ({
              x: x + 0.5,
              y: y + 0.5,
              width: width / view.scale,
              height: (lines.length * LINE_HEIGHT + 2) / view.scale,
            }))
            .find((one) =>
              boxes.every(
                (other) =>
                  2 * Math.abs(one.x - other.x) >= one.width + other.width ||
                  2 * Math.abs(one.y - other.y) >= one.height + other.height,
              ),
            );
          if (!box) continue;
          boxes.push(box);
          shown.push([words, [box.x - 0.5, box.y - 0.5]]);
          inPixels(context, [box.x, box.y], view.scale, () => this.drawLabel(context, lines, width));
        }
      }
    }
  }

  private drawLabel(context: Context, lines: [Measure, string][], width: number): void {
    const height = lines.length * LINE_HEIGHT + 1;
    context.globalAlpha = 0.7;
    context.fillStyle = this.palette.floor;
    context.beginPath();
    context.roundRect(-width / 2, -height / 2, width, height, 4);
    context.fill();
    context.globalAlpha = 1;
    context.fillStyle = this.palette.ink;
    context.textAlign = "left";
    for (const [index, [kind, text]] of lines.entries()) {
      const y = (index - (lines.length - 1) / 2) * LINE_HEIGHT;
      drawArrow(context, kind, -width / 2 + 6.5, y, this.palette.ink);
      context.fillText(text, -width / 2 + 13, y + 0.5);
    }
  }

  private areas(left: number, top: number, size: number): Area[] {
    const key = `${left} ${top} ${size}`;
    const known = this.blocks.get(key);
    if (known) return known;
    const areas: Area[] = [];
    const seen = new Set<number>();
    const claim = ([x, y]: Point, wanted: string) => {
      const index = (y - top) * size + x - left;
      const inside = x >= left && x < left + size && y >= top && y < top + size;
      return inside && !seen.has(index) && wordsOf(this.squares.look(x, y)) === wanted && seen.add(index);
    };
    for (let index = 0; index < size * size; index++) {
      const first: Point = [left + (index % size), top + Math.floor(index / size)];
      const look = this.squares.look(...first);
      if (!look || !wordsOf(look) || !claim(first, wordsOf(look))) continue;
      const squares = [first];
      for (const [x, y] of squares) {
        squares.push(...SIDES.map(([dx, dy]): Point => [x + dx, y + dy]).filter((next) => claim(next, wordsOf(look))));
      }
      const mean = (axis: 0 | 1) => squares.reduce((sum, square) => sum + square[axis], 0) / squares.length;
      const [cx, cy] = [mean(0), mean(1)];
      squares.sort((a, b) => Math.hypot(a[0] - cx, a[1] - cy) - Math.hypot(b[0] - cx, b[1] - cy));
      areas.push({ look, squares: squares.slice(0, 12) });
    }
    // A small area has the fewest places for its label, so it chooses first.
    areas.sort((a, b) => a.squares.length - b.squares.length);
    this.blocks.set(key, areas);
    return areas;
  }

  /** Drawn in pixels, along the top and left of the canvas. */
  drawRulers(context: Context, view: Viewport, width: number, height: number): void {
    const { palette } = this;
    context.fillStyle = palette.paper;
    context.fillRect(0, 0, width, RULER);
    context.fillRect(0, RULER, RULER + 4, height);
    context.globalAlpha = 0.75;
    context.fillStyle = palette.ink;
    context.font = font(12);
    context.textAlign = "center";
    context.textBaseline = "middle";
    const every = (pixels: number) => [1, 2, 5, 10, 20, 50].find((step) => step * view.scale >= pixels) ?? 100;
    const across = every(this.squares.columns > 26 ? 20 : 13);
    for (let x = 0; x < this.squares.columns; x += across) {
      const at = (x + 0.5 - view.left) * view.scale;
      if (at > RULER + 8 && at < width) context.fillText(columnName(x), at, RULER / 2 + 1);
    }
    for (let y = 0; y < this.squares.rows; y += every(13)) {
      const at = (y + 0.5 - view.top) * view.scale;
      if (at > RULER + 4 && at < height) context.fillText(String(y + 1), RULER / 2 + 2, at);
    }
    context.globalAlpha = 1;
  }
}

/** Drawn rather than typed, because tablets turn the arrow characters into emoji. */
export function drawArrow(context: Context, kind: Measure, x: number, y: number, colour: string): void {
  const at = (along: number, across: number): Point =>
    kind === "width" ? [x + along, y + across] : [x + across, y + along];
  const path = new Path2D();
  if (kind === "elevation") line(path, [x - 4, y + 3], [x, y + 3], [x, y - 3], [x + 4, y - 3]);
  else if (kind === "balance") {
    line(path, [x - 4.5, y - 1], [x + 4.5, y - 3.4]);
    line(path, [x, y - 2], [x - 2.8, y + 3.5], [x + 2.8, y + 3.5], [x, y - 2]);
  } else if (kind === "depth") {
    path.moveTo(x - 4.5, y - 3.5);
    path.bezierCurveTo(x - 1, y - 7, x + 1, y, x + 4.5, y - 3.5);
    line(path, at(-1.5, 0), at(4.5, 0));
    line(path, at(2.2, -2.3), at(4.5, 0), at(2.2, 2.3));
  } else {
    line(path, at(-4.5, 0), at(4.5, 0));
    for (const end of [-1, 1]) line(path, at(end * 2.2, -2.3), at(end * 4.5, 0), at(end * 2.2, 2.3));
  }
  stroke(context, path, colour, 1.1);
}

function columnName(column: number): string {
  return (column >= 26 ? columnName(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));
}
