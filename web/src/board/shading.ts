/** The Tactics screen's overlay. Each shade has a mark as well as a colour. */

import type { Point, Shading } from "../wire";
import { type Context, fill, line, type Palette, stroke } from "./pens";
import { drawTag } from "./tokens";

/** A colour, its strength, and a path on a square ten units wide. */
type Style = [colour: keyof Palette, alpha: number, mark: string];
const STYLES: Record<string, Style> = {
  free: ["near", 0.25, ""],
  slowed: ["far", 0.35, "M0 5l5-5M5 10l5-5"],
  crawl: ["foes", 0.22, "M2 2h.1M5 2h.1M8 2h.1M2 8h.1M5 8h.1M8 8h.1"],
  check: ["other", 0.3, "M5 1.4l3.1 1.8v3.6L5 8.6 1.9 6.8V3.2zM5 1.4l3.1 5.4H1.9z"],
  climb_or_swim: ["water", 0.25, "M3 6.5l2-3 2 3"],
  impossible_check: ["ink", 0.16, "M5 1.4l3.1 1.8v3.6L5 8.6 1.9 6.8V3.2zM1.5 8.5l7-7"],
  never: ["ink", 0.28, "M3 3l4 4M7 3l-4 4"],
  great_edge: ["near", 0.5, "M1.5 3h3M3 1.5v3M5.5 7h3M7 5.5v3"],
  edge: ["near", 0.2, "M3.5 5h3M5 3.5v3"],
  even: ["floor", 0, ""],
  setback: ["foes", 0.16, "M3.5 5h3"],
  great_setback: ["foes", 0.4, "M1.5 3h3M5.5 7h3"],
  resized: ["far", 0.55, "M2 5h6M3.5 3.5L2 5l1.5 1.5M6.5 3.5L8 5 6.5 6.5"],
  dug: ["near", 0.7, "M3 5h4M5 3v4"],
};
const TILE = 96;
const LEAST_MARKED_SCALE = 6;

export class ShadingOverlay {
  private readonly layers: { path: Path2D; style: Style; pattern: CanvasPattern | null }[];

  constructor(
    readonly shading: Shading,
    private readonly palette: Palette,
  ) {
    this.layers = shading.layers.map(({ style: name, runs }) => {
      const path = new Path2D();
      const style: Style = STYLES[name] ?? ["floor", 0, ""];
      for (let at = 0; at < runs.length; at += 3) path.rect(runs[at] ?? 0, runs[at + 1] ?? 0, runs[at + 2] ?? 0, 1);
      return { path, style, pattern: style[2] ? patternOf(style[2], palette) : null };
    });
  }

  /** Where no label should go. */
  get points(): Point[] {
    return [...this.shading.tags.map((tag) => tag.at), ...this.shading.trails.flatMap((trail) => trail.points)];
  }

  drawShades(context: Context, scale: number): void {
    for (const { path, style, pattern } of this.layers) {
      fill(context, path, this.palette[style[0]], style[1]);
      if (pattern && scale >= LEAST_MARKED_SCALE) fill(context, path, pattern, 0.6);
    }
  }

  drawTrails(context: Context, scale: number): void {
    const width = Math.max(2 / scale, 0.09);
    for (const { points, colour, dashed } of this.shading.trails) {
      const path = line(new Path2D(), ...points.map(([x, y]): Point => (dashed ? [x + 0.14, y + 0.14] : [x, y])));
      stroke(context, path, this.palette.floor, width * 2, 0.85);
      stroke(context, path, this.palette[colour], width, 1, dashed ? [0.2, 0.2] : []);
    }
  }

  drawTags(context: Context, scale: number): void {
    const pixels = Math.min(13, Math.max(9, scale * 0.5));
    for (const { at, text, colour } of this.shading.tags)
      drawTag(context, this.palette, text, at, scale, this.palette[colour], pixels);
  }
}

function patternOf(mark: string, palette: Palette): CanvasPattern | null {
  const tile = Object.assign(document.createElement("canvas"), { width: TILE, height: TILE });
  const context = tile.getContext("2d") as Context;
  context.scale(TILE / 10, TILE / 10);
  context.lineCap = context.lineJoin = "round";
  stroke(context, new Path2D(mark), palette.ink, mark.includes("h.1") ? 1.4 : 0.55);
  const pattern = context.createPattern(tile, "repeat");
  pattern?.setTransform(new DOMMatrix().scale(1 / TILE));
  return pattern;
}
