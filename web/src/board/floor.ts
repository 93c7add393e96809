/** Draws the map itself: floors, ceilings, walls and doors. */

import type { DrawnDoor, DrawnEdge, Point } from "../wire";
import { CHUNK, Chunk, type Squares } from "./chunk";
import { type Context, disc, fill, font, inPixels, line, type Palette, stroke } from "./pens";
import type { Viewport } from "./types";

/** With fewer pixels to a square than this, the map is drawn from a picture of one pixel a square. */
const LEAST_DRAWN_SCALE = 7;
const LEAST_DETAILED_SCALE = 12;
/** A longer label is only marked, and read by a tap. */
const LONGEST_LETTERED = 24;
const GLOOM_ALPHA = 0.5;

export class Floor {
  private readonly chunks = new Map<string, Chunk>();
  private readonly walls = new Path2D();
  private readonly trueWalls = new Path2D();
  private readonly obstacles = new Path2D();
  /** The chunks of the map before its last change, most of which are still good. */
  private readonly earlier?: Map<string, Chunk>;
  private overview?: HTMLCanvasElement;

  constructor(
    readonly squares: Squares,
    private readonly palette: Palette,
    earlier?: Floor,
  ) {
    this.earlier = earlier?.chunks;
    for (const [x0, y0, x1, y1] of squares.terrain.lines) line(this.trueWalls, [x0, y0], [x1, y1]);
    for (const edge of squares.terrain.walls) line(this.walls, ...ends(edge));
    for (const edge of squares.terrain.obstacles) line(this.obstacles, ...ends(edge));
  }

  /** Over a picture the floor is left clear, and the rock is veiled by that much. */
  drawGround(context: Context, view: Viewport, veil?: number): void {
    const { palette } = this;
    if (view.scale < LEAST_DRAWN_SCALE) {
      this.overview ??= this.drawOverview();
      context.imageSmoothingEnabled = false;
      context.globalAlpha = veil ?? 1;
      context.drawImage(this.overview, 0, 0);
      context.globalAlpha = 1;
      return;
    }
    const pixel = 1 / view.scale;
    // Round ends would be too fine to see on these thousands of strokes, and they are slow to draw.
    context.save();
    context.lineCap = "butt";
    context.lineJoin = "bevel";
    for (const chunk of this.inView(view)) {
      if (veil === undefined) fill(context, chunk.floor, palette.ground);
      else fill(context, chunk.rock, palette.paper, veil);
      for (const haze of chunk.hazes) fill(context, haze, palette.ground, 0.2);
      for (const [gloom, path] of chunk.tints) fill(context, path, palette.gloom, gloom * GLOOM_ALPHA);
      fill(context, chunk.earth, palette.gloom, 0.4);
      fill(context, chunk.shallows, palette.water, 0.22);
      fill(context, chunk.deeps, palette.deep, 0.55);
      fill(context, chunk.tricky, palette.other, 0.16);
      fill(context, chunk.shade, palette.ink, 0.14);
      if (view.scale < LEAST_DETAILED_SCALE) continue;
      if (veil === undefined) stroke(context, chunk.hatching, palette.ink, Math.max(pixel * 0.8, 0.025), 0.55);
      stroke(context, chunk.grid, palette.grid, pixel);
      stroke(context, chunk.ceilingEdges, palette.ink, pixel * 1.2, 0.6, [0.1, 0.15]);
      stroke(context, chunk.ripples, palette.ink, Math.max(pixel, 0.025), 0.55);
      stroke(context, chunk.marks, palette.ink, Math.max(pixel, 0.025), 0.75);
    }
    context.restore();
  }

  /** Fades a busy picture, so that an overlay shows on it. */
  wash(context: Context, view: Viewport): void {
    for (const chunk of this.inView(view)) fill(context, chunk.floor, this.palette.floor, 0.45);
  }

  /** What cramps a square: its low ceiling and its jambs. They are drawn over the fill of a range. */
  drawJambs(context: Context, view: Viewport): void {
    for (const chunk of this.inView(view)) {
      if (view.scale >= LEAST_DETAILED_SCALE) fill(context, chunk.dashes, this.palette.ink, 0.4);
      stroke(context, chunk.jambs, this.palette.ink, Math.max(0.6 / view.scale, 0.04));
      fill(context, chunk.jambs, this.palette.rock);
    }
  }

  /** Everything that stands above the floor, and so is drawn over a range. */
  drawWalls(context: Context, view: Viewport): void {
    const { palette } = this;
    const width = Math.max(1.2 / view.scale, 0.085);
    for (const chunk of this.inView(view)) {
      stroke(context, chunk.ledges, palette.ink, width / 2);
      stroke(context, chunk.drops, palette.ink, width / 3, 0.7);
      context.lineCap = "square";
      stroke(context, chunk.outline, palette.ink, width);
      context.lineCap = "round";
      stroke(context, chunk.openEnds, palette.ink, width * 0.7, 0.55, [0.001, 0.199]);
    }
    stroke(context, this.walls, palette.ink, width * 1.3);
    stroke(context, this.trueWalls, palette.other, Math.max(1.5 / view.scale, 0.05));
    stroke(context, this.obstacles, palette.ink, width * 1.3, 0.8, [0.01, 0.19]);
    const seen = ([x, y]: [number, number, ...unknown[]]) =>
      x >= view.left && x <= view.right && y >= view.top && y <= view.bottom;
    for (const door of this.squares.terrain.doors) {
      for (const edge of door.edges) if (seen(edge)) this.drawDoor(context, door, edge, view.scale);
    }
    for (const [x, y, text] of this.squares.terrain.notes.filter(seen)) {
      if (text.length <= LONGEST_LETTERED && view.scale >= LEAST_DETAILED_SCALE) {
        this.caption(context, text, [x + 0.5, y + 0.5], view.scale);
        continue;
      }
      stroke(context, disc(new Path2D(), x + 0.5, y + 0.5, 0.26), palette.ink, width / 2, 0.7);
      this.letter(context, "i", [x + 0.5, y + 0.52], view.scale);
    }
  }

  private drawDoor(context: Context, door: DrawnDoor, [x, y, west]: DrawnEdge, scale: number): void {
    const { palette } = this;
    context.save();
    context.translate(x, y);
    if (west) context.transform(0, 1, 1, 0, 0, 0);
    const leaf = new Path2D();
    if (door.open) {
      leaf.rect(0.1, 0, 0.12, 0.7);
      const swing = new Path2D();
      swing.arc(0.16, 0, 0.7, 0, Math.PI / 2);
      stroke(context, swing, palette.ink, 0.025, 0.6, [0.05, 0.08]);
    } else if (door.kind === "portcullis") {
      for (const along of [0.26, 0.5, 0.74]) disc(leaf, along, 0, 0.06);
    } else if (door.kind === "arrow slit") {
      line(leaf, [0, -0.1], [0.2, -0.1], [0.41, 0], [0.2, 0.1], [0, 0.1]).closePath();
      line(leaf, [1, -0.1], [0.8, -0.1], [0.59, 0], [0.8, 0.1], [1, 0.1]).closePath();
    } else {
      const depth = door.kind === "window" ? 0.1 : 0.28;
      leaf.rect(0.14, -depth / 2, 0.72, depth);
    }
    stroke(context, line(line(new Path2D(), [0, 0], [0.12, 0]), [0.88, 0], [1, 0]), palette.ink, 0.1);
    fill(context, leaf, door.kind === "portcullis" || door.kind === "arrow slit" ? palette.ink : palette.floor);
    stroke(context, leaf, palette.ink, 0.055);
    context.restore();
    const mark = door.secret ? "S" : door.locked ? "L" : "";
    if (mark) this.letter(context, mark, west ? [x, y + 0.5] : [x + 0.5, y], scale);
  }

  private caption(context: Context, text: string, at: Point, scale: number): void {
    inPixels(context, at, scale, () => {
      Object.assign(context, { font: "700 14px Alegreya, Georgia, serif", lineWidth: 4 });
      Object.assign(context, { strokeStyle: this.palette.floor, fillStyle: this.palette.ink });
      context.strokeText(text, 0, 0);
      context.fillText(text, 0, 0);
    });
  }

  private letter(context: Context, text: string, at: Point, scale: number): void {
    inPixels(context, at, scale, () => {
      context.font = font(scale * 0.4);
      context.fillStyle = this.palette.ink;
      context.fillText(text, 0, 0);
    });
  }

  /** None while the overview stands in for them. */
  private *inView(view: Viewport): Generator<Chunk> {
    if (view.scale < LEAST_DRAWN_SCALE) return;
    // Hatching lies in the rock just outside the map, so the chunks start one square before it.
    const first = (edge: number) => Math.floor((Math.max(edge, -1) + 1) / CHUNK) * CHUNK - 1;
    for (let top = first(view.top); top <= Math.min(view.bottom, this.squares.rows); top += CHUNK) {
      for (let left = first(view.left); left <= Math.min(view.right, this.squares.columns); left += CHUNK) {
        const key = `${left} ${top}`;
        const old = this.earlier?.get(key);
        const chunk = this.chunks.get(key) ?? (old?.isTrueOf(this.squares) ? old : new Chunk(this.squares, left, top));
        this.chunks.set(key, chunk);
        yield chunk;
      }
    }
  }

  private drawOverview(): HTMLCanvasElement {
    const { columns: width, rows: height } = this.squares;
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d") as Context;
    context.fillStyle = this.palette.rock;
    context.fillRect(0, 0, width, height);
    const paint = (x: number, y: number, colour: string, alpha: number) => {
      Object.assign(context, { fillStyle: colour, globalAlpha: alpha });
      context.fillRect(x, y, 1, 1);
    };
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const look = this.squares.look(x, y);
        if (look) paint(x, y, this.palette.ground, 1);
        if (look?.gloom) paint(x, y, this.palette.gloom, look.gloom * GLOOM_ALPHA);
      }
    }
    return canvas;
  }
}

/** Edit mode rules the rock too, and shows where the map ends. */
export function drawGraphPaper(context: Context, palette: Palette, view: Viewport, squares: Squares): void {
  const [lines, bounds] = [new Path2D(), new Path2D()];
  if (view.scale >= LEAST_DRAWN_SCALE) {
    for (let x = Math.ceil(view.left); x <= view.right; x++) line(lines, [x, view.top], [x, view.bottom]);
    for (let y = Math.ceil(view.top); y <= view.bottom; y++) line(lines, [view.left, y], [view.right, y]);
  }
  bounds.rect(0, 0, squares.columns, squares.rows);
  if (squares.terrain.backdrop) stroke(context, lines, palette.floor, 2.5 / view.scale, 0.4);
  stroke(context, lines, palette.party, 1 / view.scale, squares.terrain.backdrop ? 0.8 : 0.3);
  stroke(context, bounds, palette.party, 1.5 / view.scale, 0.6);
}

function ends([x, y, west]: DrawnEdge): [Point, Point] {
  return [[x, y], west ? [x, y + 1] : [x + 1, y]];
}
