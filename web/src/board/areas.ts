/** Areas: those that last, which differ by their marks, and the one that is being placed. */

import type { AreaKind, DrawnArea, DrawnEdge, DrawnLastingArea, Point, Token } from "../wire";
import { type Context, disc, fill, line, type Palette, SIDES, side, stroke } from "./pens";
import { drawMark, drawTag, heart } from "./tokens";

const TINTS: Record<AreaKind, [colour: keyof Palette, alpha: number]> = {
  hampering: ["near", 0.14],
  grease: ["far", 0.24],
  web: ["other", 0.16],
  fog: ["ink", 0.12],
  "solid fog": ["ink", 0.28],
  wall: ["other", 0],
};

/** The squares, and their outline. */
function region(squares: readonly Point[]): [inside: Path2D, outline: Path2D] {
  const [inside, outline, own] = [new Path2D(), new Path2D(), new Set(squares.map(String))];
  for (const [x, y] of squares) {
    inside.rect(x, y, 1, 1);
    for (const way of SIDES) if (!own.has(`${x + way[0]},${y + way[1]}`)) side(outline, x, y, way);
  }
  return [inside, outline];
}

function along(edges: DrawnEdge[]): Path2D {
  const path = new Path2D();
  for (const [x, y, isWest] of edges) side(path, x, y, isWest ? [-1, 0] : [0, -1]);
  return path;
}

function mark(path: Path2D, kind: AreaKind, [x, y]: Point): void {
  const join = (...points: Point[]) => line(path, ...points.map(([dx, dy]): Point => [x + dx, y + dy]));
  if (kind === "web") {
    join([0, 0], [1, 1]);
    join([1, 0], [0, 1]);
    join([0.25, 0.25], [0.5, 0.32], [0.75, 0.25], [0.68, 0.5], [0.75, 0.75]);
    join([0.75, 0.75], [0.5, 0.68], [0.25, 0.75], [0.32, 0.5], [0.25, 0.25]);
  } else if (kind === "hampering") {
    join([0.12, 0.2], [0.22, 0.4], [0.25, 0.14], [0.28, 0.4], [0.4, 0.2]);
    join([0.6, 0.66], [0.7, 0.86], [0.73, 0.6], [0.76, 0.86], [0.88, 0.66]);
  } else if (kind === "grease") {
    disc(disc(path, x + 0.27, y + 0.3, 0.13), x + 0.72, y + 0.72, 0.09);
  } else {
    for (const down of kind === "fog" ? [0.25, 0.75] : [0.125, 0.375, 0.625, 0.875]) {
      const start = down < 0.5 ? 0.1 : 0.35;
      join([start, down], [start + 0.55, down]);
    }
  }
}

export class LastingAreas {
  private readonly shapes;

  constructor(areas: DrawnLastingArea[]) {
    this.shapes = areas.map((area) => {
      const marks = new Path2D();
      for (const square of area.squares) mark(marks, area.kind, square);
      const [inside, outline] = region(area.squares);
      return { area, inside, outline, marks, wall: along(area.edges) };
    });
  }

  drawGround(context: Context, palette: Palette, scale: number): void {
    const width = Math.max(1 / scale, 0.03);
    for (const { area, inside, outline, marks } of this.shapes) {
      const [colour, alpha] = TINTS[area.kind];
      fill(context, inside, palette[colour], alpha);
      stroke(context, marks, palette[area.kind === "web" ? "other" : "ink"], width, area.kind === "web" ? 0.75 : 0.45);
      stroke(context, outline, palette.other, 2 * width, 0.9, [0.2, 0.12]);
    }
  }

  drawWalls(context: Context, palette: Palette): void {
    for (const { wall } of this.shapes) {
      stroke(context, wall, palette.other, 0.24);
      stroke(context, wall, palette.floor, 0.06, 1, [0.1, 0.15]);
    }
  }

  drawNames(context: Context, palette: Palette, scale: number): void {
    for (const { area } of this.shapes)
      drawTag(context, palette, area.label, [area.at[0] + 0.5, area.at[1] - 8 / scale], scale, palette.other);
  }
}

export class AreaOverlay {
  private readonly inside: Path2D;
  private readonly outline: Path2D;

  constructor(private readonly area: DrawnArea) {
    [this.inside, this.outline] = region(area.squares);
  }

  drawFill(context: Context, palette: Palette): void {
    fill(context, this.inside, palette.bad, 0.26);
  }

  drawMarks(context: Context, palette: Palette, tokens: Token[], scale: number): void {
    const { edges, origin, caught, covered, ruler } = this.area;
    stroke(context, this.outline, palette.bad, Math.max(2 / scale, 0.06));
    stroke(context, along(edges), palette.bad, 0.2);
    for (const { id, squares } of tokens.filter((token) => caught.includes(token.id))) {
      const [x, y] = heart(squares);
      stroke(context, region(squares)[1], palette.bad, Math.max(2 / scale, 0.09));
      if (covered.includes(id)) drawTag(context, palette, "cover", [x, y - 0.4 - 6 / scale], scale, palette.ink);
    }
    if (origin) drawMark(context, palette, origin, scale);
    if (!ruler) return;
    const [[x0, y0], [x1, y1], label] = ruler;
    const path = line(new Path2D(), [x0 + 0.5, y0 + 0.5], [x1 + 0.5, y1 + 0.5]);
    disc(disc(path, x0 + 0.5, y0 + 0.5, 2 / scale), x1 + 0.5, y1 + 0.5, 2 / scale);
    stroke(context, path, palette.floor, 7 / scale);
    stroke(context, path, palette.bad, 3 / scale);
    drawTag(context, palette, label, [(x0 + x1 + 1) / 2, (y0 + y1 + 1) / 2], scale, palette.bad, 14);
  }
}
