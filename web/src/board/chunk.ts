/** The shapes of one patch of the map, worked out once and then only replayed. */

import type { DrawnMap, Look, Point } from "../wire";
import { disc, line, SIDES, scatter, side } from "./pens";

export const CHUNK = 8;
const DASH_THICKNESS = 0.04;
const THINNEST_GAP = 0.08;
const HAZE_DEPTHS = [0.16, 0.32, 0.48, 0.64, 0.8, 0.96];

export class Squares {
  private readonly symbols: string[][] = [];
  private readonly openEnds: Set<string>;

  constructor(readonly terrain: DrawnMap) {
    this.openEnds = new Set(terrain.open_ends?.map(String));
  }

  get columns(): number {
    return this.row(0).length;
  }

  get rows(): number {
    return this.terrain.rows.length;
  }

  look(x: number, y: number): Look | undefined {
    return this.isEarth(x, y) ? undefined : this.terrain.legend[this.row(y)[x] ?? "#"];
  }

  isEarth(x: number, y: number): boolean {
    return this.terrain.legend[this.row(y)[x] ?? "#"]?.earth ?? false;
  }

  /** Whether the floor goes on unseen past that side of a square. */
  isOpenEnd(x: number, y: number, [dx, dy]: Point): boolean {
    return this.openEnds.size > 0 && this.openEnds.has(`${x + Math.max(dx, 0)},${y + Math.max(dy, 0)},${dx !== 0}`);
  }

  /** It is not known, but a way leads into it. */
  isHazy(x: number, y: number): boolean {
    return SIDES.some((way) => this.isOpenEnd(x, y, way) && this.look(x + way[0], y + way[1]));
  }

  /** All that a chunk's drawing depends on: its own squares, and those around it. */
  fingerprint(left: number, top: number): string {
    const rows = Array.from({ length: CHUNK + 2 }, (_, y) => this.row(top - 1 + y));
    const symbols = rows.map((row) => row.slice(Math.max(left - 1, 0), left + CHUNK + 1));
    const looks = [...new Set(symbols.flat())].map((symbol) => this.terrain.legend[symbol]);
    const isNear = (at: number, first: number) => at >= first - 1 && at <= first + CHUNK + 1;
    const ends = this.terrain.open_ends?.filter(([x, y]) => isNear(x, left) && isNear(y, top)) ?? [];
    return JSON.stringify([symbols.map((row) => row.join("")), looks, ends]);
  }

  private row(y: number): string[] {
    this.symbols[y] ??= [...(this.terrain.rows[y] ?? "")];
    return this.symbols[y];
  }
}

export class Chunk {
  readonly rock = new Path2D();
  readonly floor = new Path2D();
  readonly outline = new Path2D();
  readonly openEnds = new Path2D();
  /** Each reaches farther past the open ends than the last, so that together they fade out. */
  readonly hazes = HAZE_DEPTHS.map(() => new Path2D());
  readonly hatching = new Path2D();
  readonly grid = new Path2D();
  readonly tints = new Map<number, Path2D>();
  readonly dashes = new Path2D();
  readonly ceilingEdges = new Path2D();
  readonly ledges = new Path2D();
  readonly shallows = new Path2D();
  readonly deeps = new Path2D();
  readonly ripples = new Path2D();
  readonly tricky = new Path2D();
  readonly earth = new Path2D();
  readonly drops = new Path2D();
  readonly shade = new Path2D();
  readonly jambs = new Path2D();
  readonly marks = new Path2D();
  private readonly fingerprint: string;

  constructor(
    private squares: Squares,
    private readonly left: number,
    private readonly top: number,
  ) {
    this.fingerprint = squares.fingerprint(left, top);
    for (let y = top; y < top + CHUNK; y++) {
      for (let x = left; x < left + CHUNK; x++) {
        const look = squares.look(x, y);
        if (look) this.addFloor(x, y, look);
        else if (squares.isEarth(x, y)) this.addEarth(x, y);
        else if (squares.isHazy(x, y)) this.addHaze(x, y);
        else this.addRock(x, y);
        if (!look) this.rock.rect(x, y, 1, 1);
      }
    }
  }

  /** Whether it would be drawn the same from those squares, which it then keeps in place of the old. */
  isTrueOf(squares: Squares): boolean {
    this.squares = squares;
    return squares.fingerprint(this.left, this.top) === this.fingerprint;
  }

  private addFloor(x: number, y: number, look: Look): void {
    this.floor.rect(x, y, 1, 1);
    if (look.gloom) {
      const tint = this.tints.get(look.gloom) ?? new Path2D();
      tint.rect(x, y, 1, 1);
      this.tints.set(look.gloom, tint);
    }
    for (const way of SIDES) {
      const beside = this.squares.look(x + way[0], y + way[1]);
      if (beside && beside.level > look.level) this.addDrop(x, y, way);
      if (!beside) side(this.squares.isOpenEnd(x, y, way) ? this.openEnds : this.outline, x, y, way);
      else if (way[0] + way[1] > 0) {
        if (beside.level !== look.level) side(this.ledges, x, y, way);
        else side(beside.ceiling === look.ceiling ? this.grid : this.ceilingEdges, x, y, way);
      }
    }
    if (look.dashes) this.addDashes(x, y, look.dashes);
    if (look.gap < 1) this.addJambs(x, y, Math.max(look.gap, THINNEST_GAP));
    if (look.fog || (look.level < 0 && !look.water)) this.shade.rect(x, y, 1, 1);
    if (look.rubble) this.addRubble(x, y);
    if (look.stairs) this.addStairs(x, y, look.stairs);
    if (look.water) this.addWater(x, y, look);
    if (look.balance) this.addBalance(x, y);
  }

  /** Level dashes, like courses of low beams. They are thin boxes, which are quicker to draw than strokes. */
  private addDashes(x: number, y: number, rows: number): void {
    for (let row = 0; row < rows; row++) {
      const top = y + (row + 0.5) / rows - DASH_THICKNESS / 2;
      for (const left of row % 2 ? [0.36] : [0.11, 0.61]) this.dashes.rect(x + left, top, 0.28, DASH_THICKNESS);
    }
  }

  /** A short ripple for shallows, waves from side to side for deep water, and bubbles where it reaches the roof. */
  private addWater(x: number, y: number, { water, current }: Look): void {
    const isShallow = water === "shallow";
    (isShallow ? this.shallows : this.deeps).rect(x, y, 1, 1);
    for (const down of [0.78, 0.52, 0.26].slice(0, current + 1)) {
      for (const left of isShallow ? [0.25] : [0, 0.5]) {
        const [start, level] = [x + left, y + down];
        this.ripples.moveTo(start, level);
        this.ripples.bezierCurveTo(start + 0.2, level - 0.17, start + 0.3, level + 0.17, start + 0.5, level);
      }
    }
    if (water !== "flooded") return;
    disc(this.marks, x + 0.3, y + 0.42, 0.07);
    disc(this.marks, x + 0.5, y + 0.2, 0.05);
    disc(this.marks, x + 0.72, y + 0.36, 0.1);
  }

  /** A plank tipping on a point. */
  private addBalance(x: number, y: number): void {
    this.tricky.rect(x, y, 1, 1);
    line(this.marks, [x + 0.16, y + 0.54], [x + 0.84, y + 0.36]);
    line(this.marks, [x + 0.5, y + 0.46], [x + 0.36, y + 0.72], [x + 0.64, y + 0.72], [x + 0.5, y + 0.46]);
  }

  /** Stone on each side of a narrow square, leaving a way through to each open neighbour. */
  private addJambs(x: number, y: number, gap: number): void {
    const stops = [0, (1 - gap) / 2, (1 + gap) / 2, 1];
    const leadsOn = (dx: number, dy: number) =>
      !!this.squares.look(x + dx, y + dy) || this.squares.isOpenEnd(x, y, [dx, dy]);
    const isWay = (dx: number, dy: number) => (!dx && !dy) || (!(dx && dy) && leadsOn(dx, dy));
    for (const dy of [-1, 0, 1]) {
      for (const dx of [-1, 0, 1]) {
        if (isWay(dx, dy)) continue;
        const [left = 0, right = 0] = stops.slice(dx + 1);
        const [top = 0, bottom = 0] = stops.slice(dy + 1);
        this.jambs.rect(x + left, y + top, right - left, bottom - top);
      }
    }
  }

  private addRubble(x: number, y: number): void {
    for (let stone = 0; stone < 5; stone++) {
      const around = (stone + scatter(x, y, 0)) * 1.257;
      const [cx, cy] = [x + 0.5 + 0.29 * Math.cos(around), y + 0.5 + 0.29 * Math.sin(around)];
      const size = 0.05 + 0.07 * scatter(x, y, stone + 1);
      if (size < 0.065) disc(this.marks, cx, cy, 0.02);
      else {
        const turns = [0, 1.4, 2.5, 3.9, 5.1].map((turn) => turn + size * 90);
        line(this.marks, ...turns.map((turn): Point => [cx + size * Math.cos(turn), cy + size * 0.8 * Math.sin(turn)]));
        this.marks.closePath();
      }
    }
  }

  /** Ticks on the low side of a ledge. */
  private addDrop(x: number, y: number, [dx, dy]: Point): void {
    for (const along of [-0.375, -0.125, 0.125, 0.375]) {
      const [cx, cy] = [x + 0.5 + dx / 2 + dy * along, y + 0.5 + dy / 2 + dx * along];
      line(this.drops, [cx, cy], [cx - dx * 0.17, cy - dy * 0.17]);
    }
  }

  private addEarth(x: number, y: number): void {
    this.earth.rect(x, y, 1, 1);
    for (let grain = 0; grain < 9; grain++) {
      const [across, down] = [(grain % 3) + scatter(x, y, grain), Math.floor(grain / 3) + scatter(y, x, grain)];
      disc(this.hatching, x + 0.05 + across * 0.3, y + 0.05 + down * 0.3, 0.015);
    }
  }

  private addStairs(x: number, y: number, [dx, dy]: Point): void {
    for (const along of [-0.3, -0.1, 0.1, 0.3]) {
      const [cx, cy, half] = [x + 0.5 + dx * along, y + 0.5 + dy * along, 0.28 + along / 2];
      line(this.marks, [cx - dy * half, cy - dx * half], [cx + dy * half, cy + dx * half]);
    }
  }

  private addHaze(x: number, y: number): void {
    for (const [dx, dy] of SIDES.filter((way) => this.squares.isOpenEnd(x, y, way))) {
      for (const [index, depth] of HAZE_DEPTHS.entries()) {
        const [left, top] = [dx > 0 ? x + 1 - depth : x, dy > 0 ? y + 1 - depth : y];
        this.hazes[index]?.rect(left, top, dx ? depth : 1, dy ? depth : 1);
      }
    }
  }

  /** Tufts of three pen strokes, in the quarters of a rock square that touch a floor. */
  private addRock(x: number, y: number): void {
    for (const [dx, dy] of [
      [-1, -1],
      [1, -1],
      [-1, 1],
      [1, 1],
    ] as Point[]) {
      if (!this.squares.look(x + dx, y) && !this.squares.look(x, y + dy) && !this.squares.look(x + dx, y + dy))
        continue;
      if (this.squares.isHazy(x + dx, y) && this.squares.isHazy(x, y + dy)) continue;
      const [cx, cy] = [x + 0.5 + dx * 0.27, y + 0.5 + dy * 0.27];
      const turn = ((dx * dy > 0 ? 0.25 : 0.75) + (scatter(cx, cy, 0) - 0.5) * 0.4) * Math.PI;
      const [ux, uy] = [Math.cos(turn), Math.sin(turn)];
      for (const offset of [-0.125, 0, 0.125]) {
        const half = 0.17 + 0.08 * scatter(cx, cy, offset * 8);
        const [mx, my] = [cx - uy * offset, cy + ux * offset];
        line(this.hatching, [mx - ux * half, my - uy * half], [mx + ux * half, my + uy * half]);
      }
    }
  }
}
