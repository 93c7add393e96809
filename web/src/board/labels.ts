/** Lettering that stays the same size at every zoom: the measures of squares, and the names of rows and columns. */

import type { DrawnLabel, Point } from "../wire";
import type { Squares } from "./chunk";
import { type Context, fill, font, inPixels, line, type Palette, stroke } from "./pens";
import type { Box, Viewport } from "./types";

export const RULER = 20;
const LEAST_LABELLED_SCALE = 10;
/** These are in pixels. */
const [LINE_HEIGHT, SIGN_WIDTH, PADDING, LEADER] = [13, 12, 2, 5];
type Spot = DrawnLabel["spots"][number];

export class Labels {
  private readonly signs = new Map<string, Path2D>();
  private readonly widths = new Map<string, number>();
  /** Each passage, with the box that holds all its spots. */
  private readonly passages: [DrawnLabel, Box][];
  /** Where each was last put. It stays there while it can, so that it does not wander as the map is panned. */
  private readonly places = new Map<DrawnLabel, Spot>();

  constructor(
    private readonly squares: Squares,
    private readonly palette: Palette,
  ) {
    const { passages = [], signs = {} } = squares.terrain.labels ?? {};
    for (const [measure, path] of Object.entries(signs)) this.signs.set(measure, new Path2D(path));
    this.passages = passages.map((passage) => {
      const [columns, rows] = [passage.spots.map(([x]) => x), passage.spots.map(([, y]) => y)];
      return [passage, [Math.min(...columns), Math.min(...rows), Math.max(...columns) + 1, Math.max(...rows) + 1]];
    });
  }

  /** Each passage's label goes on the first of its spots that is in view, where it hides nothing that matters. */
  draw(context: Context, view: Viewport, taken: Point[]): void {
    if (view.scale < LEAST_LABELLED_SCALE) return;
    const { scale } = view;
    const seen: Box = [view.left + (RULER + 4) / scale, view.top + RULER / scale, view.right, view.bottom];
    const boxes = taken.map(([x, y]): Box => [x, y, x + 1, y + 1]);
    context.font = font(12);
    for (const [passage, bounds] of this.passages) {
      if (!overlap(bounds, seen)) continue;
      const widths = passage.lines.map(([, text]) => this.widthOf(context, text));
      const fits = (spot: Spot) => {
        const box = boxAt(spot, widths, scale);
        return within(box, seen) && !this.coversANarrowSquare(box) && !boxes.some((other) => overlap(box, other));
      };
      const last = this.places.get(passage);
      const spot = last && fits(last) ? last : passage.spots.find(fits);
      if (!spot) continue;
      const box = boxAt(spot, widths, scale);
      this.places.set(passage, spot);
      boxes.push(box);
      this.drawLabel(context, passage, spot, box, scale);
    }
  }

  private widthOf(context: Context, text: string): number {
    const width = this.widths.get(text) ?? context.measureText(text).width + SIGN_WIDTH + PADDING;
    if (document.fonts.status === "loaded") this.widths.set(text, width);
    return width;
  }

  private coversANarrowSquare([left, top, right, bottom]: Box): boolean {
    const rows = this.squares.terrain.labels?.breadths.slice(
      Math.max(Math.floor(top), 0),
      Math.max(Math.ceil(bottom), 0),
    );
    const [first, last] = [Math.max(Math.floor(left), 0), Math.max(Math.ceil(right), 0)];
    return !!rows?.some((row) => row.slice(first, last).includes("n"));
  }

  private drawLabel(context: Context, { lines }: DrawnLabel, [x, y, dx, dy]: Spot, box: Box, scale: number): void {
    const { palette } = this;
    const [left, top, right, bottom] = box;
    const [edgeX, edgeY] = [x + 0.5 + dx / 2, y + 0.5 + dy / 2];
    if (dx || dy) {
      const leader = line(new Path2D(), [edgeX, edgeY], [edgeX + (dx * LEADER) / scale, edgeY + (dy * LEADER) / scale]);
      stroke(context, leader, palette.ink, 2.5 / scale);
    }
    inPixels(context, [left, top], scale, () => {
      const plate = new Path2D();
      plate.roundRect(0, 0, (right - left) * scale, (bottom - top) * scale, 4);
      fill(context, plate, palette.floor, 0.92);
      if (dx || dy) stroke(context, plate, palette.ink, 0.75, 0.7);
      Object.assign(context, { fillStyle: palette.ink, textAlign: "left" });
      context.translate(PADDING + SIGN_WIDTH / 2, (PADDING + LINE_HEIGHT) / 2);
      for (const [measure, text] of lines) {
        stroke(context, this.signs.get(measure) ?? new Path2D(), palette.ink, 1.1);
        context.fillText(text, SIGN_WIDTH / 2, 0.5);
        if (dy) context.translate(this.widthOf(context, text), 0);
        else context.translate(0, LINE_HEIGHT);
      }
    });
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

/** Above or below a passage, its measures go in a row. Elsewhere they are stacked. */
function boxAt([x, y, dx, dy]: Spot, widths: number[], scale: number): Box {
  const width = ((dy ? widths.reduce((sum, each) => sum + each) : Math.max(...widths)) + 2 * PADDING) / scale;
  const height = ((dy ? 1 : widths.length) * LINE_HEIGHT + PADDING) / scale;
  const away = 0.5 + LEADER / scale;
  const [left, top] = [x + 0.5 + dx * (away + width / 2) - width / 2, y + 0.5 + dy * (away + height / 2) - height / 2];
  return [left, top, left + width, top + height];
}

function overlap(one: Box, other: Box): boolean {
  return one[0] < other[2] && other[0] < one[2] && one[1] < other[3] && other[1] < one[3];
}

function within(inner: Box, outer: Box): boolean {
  return inner[0] >= outer[0] && inner[1] >= outer[1] && inner[2] <= outer[2] && inner[3] <= outer[3];
}

function columnName(column: number): string {
  return (column >= 26 ? columnName(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));
}
