/** The fog of war: what the party remembers is dimmed, and what it has never seen is darker and hatched. */

import type { DrawnFog, Point, Token } from "../wire";
import type { Squares } from "./chunk";
import { type Context, disc, fill, line, type Palette, SIDES, side, stroke } from "./pens";
import { drawBody } from "./tokens";
import type { Viewport } from "./types";

/** The squares each way that are laid out together. A move changes only a few such patches. */
const PATCH = 32;
const LEAST_HATCHED_SCALE = 8;
type Rows = DrawnFog["in_sight"];

interface Patch {
  marks: string;
  remembered: Path2D;
  unknown: Path2D;
  hatching: Path2D;
  rim: Path2D;
}

function has(rows: Rows, x: number, y: number): boolean {
  const digit = x < 0 ? undefined : rows[y]?.at(-1 - (x >> 2));
  return digit !== undefined && ((Number.parseInt(digit, 16) >> (x & 3)) & 1) === 1;
}

/** The digits of a row that cover a patch, and the squares on each side of it. */
function near(rows: Rows, left: number, y: number): string {
  const [digits, first] = [rows[y] ?? "", left >> 2];
  const end = Math.max(digits.length - Math.max(first - 1, 0), 0);
  return digits.slice(Math.max(digits.length - first - PATCH / 4 - 1, 0), end);
}

function drawVeil(context: Context, palette: Palette, patch: Omit<Patch, "marks">, scale: number): void {
  fill(context, patch.remembered, palette.veil, 0.36);
  fill(context, patch.unknown, palette.veil, 0.62);
  if (scale >= LEAST_HATCHED_SCALE) stroke(context, patch.hatching, palette.ink, 1 / scale, 0.3);
  // In gold it would pass for the dashed edge of a second move's range.
  stroke(context, patch.rim, palette.blue, Math.max(1.5 / scale, 0.05), 1, [0.14, 0.11]);
}

function hatch(path: Path2D, x: number, y: number): void {
  line(path, [x, y], [x + 1, y + 1]);
  line(path, [x + 0.5, y], [x + 1, y + 0.5]);
  line(path, [x, y + 0.5], [x + 0.5, y + 1]);
}

/** A shut eye. */
function drawUnseenMark(context: Context, palette: Palette, [x, y]: Point, radius: number): void {
  const [badge, eye] = [disc(new Path2D(), x, y, radius), new Path2D()];
  const [middle, lid] = [y - 0.65 * radius, 0.8 * radius];
  eye.arc(x, middle, lid, 0.2 * Math.PI, 0.8 * Math.PI);
  for (const turn of [0.3, 0.5, 0.7]) {
    const out = (by: number): Point => [x + by * Math.cos(turn * Math.PI), middle + by * Math.sin(turn * Math.PI)];
    line(eye, out(lid), out(1.4 * lid));
  }
  fill(context, badge, palette.ink);
  stroke(context, eye, palette.floor, radius / 5);
}

export class FogLayer {
  private readonly patches: Map<string, Patch>;
  private readonly checked = new Set<string>();
  /** The marks that each row had when all of it was found to be known. */
  private readonly knownRows: Map<number, string>;
  private readonly unseen: Set<number>;

  constructor(
    readonly fog: DrawnFog,
    private readonly squares: Squares,
    earlier?: FogLayer,
  ) {
    this.patches = earlier?.squares === squares ? earlier.patches : new Map();
    this.knownRows = earlier?.squares === squares ? earlier.knownRows : new Map();
    this.unseen = new Set(fog.unseen);
  }

  draw(context: Context, palette: Palette, view: Viewport): void {
    const first = (edge: number) => Math.max(Math.floor(edge / PATCH), 0) * PATCH;
    for (let top = first(view.top); top <= Math.min(view.bottom, this.squares.rows - 1); top += PATCH)
      for (let left = first(view.left); left <= Math.min(view.right, this.squares.columns - 1); left += PATCH)
        drawVeil(context, palette, this.patch(left, top), view.scale);
  }

  /** Those that the party does not see are faded, and marked. */
  drawOverTokens(context: Context, palette: Palette, tokens: Token[], scale: number): void {
    for (const { squares, side: shape, heart, shift, size } of tokens.filter(({ id }) => this.unseen.has(id))) {
      const [[x, y], [left, bottom] = heart] = [heart, [...squares].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0]];
      context.save();
      context.translate(x + shift[0], y + shift[1]);
      context.scale(size, size);
      context.translate(-x, -y);
      if (scale < 2 * LEAST_HATCHED_SCALE) drawBody(context, squares, shape, `${palette.veil.trim()}88`, 0.8);
      else drawUnseenMark(context, palette, [left + 0.14, bottom + 0.86], Math.max(0.19, 5 / scale));
      context.restore();
    }
  }

  /** The entries of the legend. A map that has only what the players know needs fewer. */
  key(palette: Palette, scale: number): [words: string, draw: (context: Context) => void][] {
    const [square, hatching, none] = [new Path2D(), new Path2D(), new Path2D()];
    square.rect(0, 0, 1, 1);
    hatch(hatching, 0, 0);
    const sample = (parts: Partial<Patch>) => (context: Context) => {
      fill(context, square, palette.ground);
      drawVeil(context, palette, { remembered: none, unknown: none, hatching: none, rim: none, ...parts }, scale);
      stroke(context, square, palette.ink, 2 / scale, 0.4);
    };
    const entries: ReturnType<FogLayer["key"]> = [
      ["In sight", sample({})],
      ["Remembered", sample({ remembered: square })],
    ];
    if (this.hasUnknown) entries.push(["Never seen", sample({ unknown: square, hatching })]);
    if (this.unseen.size) entries.push(["Unseen foe", (context) => drawUnseenMark(context, palette, [0.5, 0.5], 0.45)]);
    return entries;
  }

  private get hasUnknown(): boolean {
    const { squares, fog } = this;
    for (let y = 0; y < squares.rows; y++) {
      const marks = `${fog.in_sight[y]} ${fog.remembered[y]}`;
      if (this.knownRows.get(y) === marks) continue;
      for (let x = 0; x < squares.columns; x++)
        if (squares.look(x, y) && !has(fog.remembered, x, y) && !has(fog.in_sight, x, y)) return true;
      this.knownRows.set(y, marks);
    }
    return false;
  }

  private patch(left: number, top: number): Patch {
    const key = `${left} ${top}`;
    const kept = this.patches.get(key);
    if (kept && this.checked.has(key)) return kept;
    const rows = Array.from({ length: PATCH + 2 }, (_, y) => top - 1 + y);
    const marks = rows.map((y) => `${near(this.fog.in_sight, left, y)} ${near(this.fog.remembered, left, y)}`).join();
    const patch = kept?.marks === marks ? kept : this.laidOut(left, top, marks);
    this.patches.set(key, patch);
    this.checked.add(key);
    return patch;
  }

  private laidOut(left: number, top: number, marks: string): Patch {
    const { squares, fog } = this;
    const patch = { marks, remembered: new Path2D(), unknown: new Path2D(), hatching: new Path2D(), rim: new Path2D() };
    const veilAt = (x: number, y: number) => {
      if (!squares.look(x, y) || has(fog.in_sight, x, y)) return undefined;
      return has(fog.remembered, x, y) ? patch.remembered : patch.unknown;
    };
    const right = Math.min(left + PATCH, squares.columns);
    for (let y = top; y < Math.min(top + PATCH, squares.rows); y++) {
      let [start, run]: [number, Path2D | undefined] = [left, undefined];
      for (let x = left; x < right; x++) {
        const veil = veilAt(x, y);
        if (veil !== run) {
          run?.rect(start, y, x - start, 1);
          [start, run] = [x, veil];
        }
        if (veil === patch.unknown) hatch(patch.hatching, x, y);
        if (!veil && has(fog.in_sight, x, y))
          for (const way of SIDES) if (veilAt(x + way[0], y + way[1])) side(patch.rim, x, y, way);
      }
      run?.rect(start, y, right - start, 1);
    }
    return patch;
  }
}
