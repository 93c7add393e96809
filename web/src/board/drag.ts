/** A token under a finger. It follows at once, and Python is asked only about each new square, as time allows. */

import type { Dispatch } from "../dispatch";
import type { Glimpse, Grip, Point, Token } from "../wire";
import type { Camera } from "./camera";
import { Ghost } from "./ghost";
import type { Palette } from "./pens";
import type { Pieces } from "./types";

/** A press is a tap until it has gone both this many pixels and this share of a square. */
const [LIFT_PIXELS, LIFT_SQUARES] = [12, 0.45];
/** After each answer Python rests for this many times as long as it took, up to a limit, and frames get the time. */
const [REST, LONGEST_REST_MS] = [4, 250];

export interface Surroundings {
  camera: Camera;
  dispatch: Dispatch;
  pieces(): Pieces;
  palette(): Palette;
  redraw(): void;
}

const squareOf = ([x, y]: Point): Point => [Math.floor(x), Math.floor(y)];

/** Whether a press at that point takes hold of a token. */
export function grips({ tokens, draggable, pen }: Pieces, [x, y]: Point): boolean {
  const [column, row] = squareOf([x, y]);
  // A wall is begun at a square's edge, and a selection is dragged with whoever is in it.
  if (pen?.kind === "edges" && Math.hypot(x - column - 0.5, y - row - 0.5) > 0.3) return false;
  const [left, top, right, bottom] = pen?.selection ?? [0, 0, -1, -1];
  if (column >= left && column <= right && row >= top && row <= bottom) return false;
  return tokens.some(
    ({ id, squares }) =>
      (draggable === "any" || draggable?.includes(id)) && squares.some(([a, b]) => a === column && b === row),
  );
}

export class TokenDrag {
  /** Python's last answer, which the board draws. */
  glimpse?: Glimpse;
  /** What that answer is about. */
  grip?: Grip;
  private ghost?: Ghost;
  private tokens?: Token[];
  private finger: PointerEvent;
  private readonly start: Point;
  private asked: string;
  private readonly answers = new Map<string, Glimpse | undefined>();
  private restsUntil = 0;
  private frame = 0;
  private lastFrameAt = 0;
  private lingeredMs = 0;
  private isOver = false;

  constructor(
    private readonly press: PointerEvent,
    private readonly around: Surroundings,
  ) {
    this.finger = press;
    this.start = squareOf(around.camera.at(press));
    this.asked = String(this.start);
    this.answers.set(this.asked, undefined);
    around.camera.held = true;
  }

  /** Whether it has become more than a tap. */
  get isLifted(): boolean {
    return this.tokens !== undefined;
  }

  moveTo(finger: PointerEvent): void {
    this.finger = finger;
    const pixels = Math.hypot(finger.clientX - this.press.clientX, finger.clientY - this.press.clientY);
    if (!this.isLifted && pixels > Math.max(LIFT_PIXELS, LIFT_SQUARES * this.around.camera.viewport.scale)) this.lift();
  }

  private lift(): void {
    const { dispatch, pieces, palette, camera } = this.around;
    const update = dispatch("shell.lift", this.start);
    const { tokens, draggable, selected } = pieces();
    this.tokens = tokens;
    const there = tokens.filter(({ squares }) => squares.some((square) => String(square) === String(this.start)));
    const ids = draggable === "any" ? [(there.find(({ id }) => id === selected) ?? there[0])?.id] : draggable;
    const lifted = tokens.filter(({ id }) => ids?.includes(id));
    if (!update || update.notice?.bad || !lifted.length) {
      this.end();
      return;
    }
    this.ghost = new Ghost(lifted, this.start, palette(), camera.viewport.scale);
    this.ghost.follow([this.finger.clientX, this.finger.clientY], [0, 0]);
    this.lastFrameAt = performance.now();
    this.frame = requestAnimationFrame(() => this.follow());
  }

  private follow(): void {
    const { finger, ghost, around } = this;
    // An undo, or another tab, may have moved what it holds.
    if (!ghost || around.pieces().tokens !== this.tokens) {
      this.end();
      return;
    }
    this.frame = requestAnimationFrame(() => this.follow());
    const now = performance.now();
    this.lingeredMs = around.camera.panAtEdge(finger, now - this.lastFrameAt, this.lingeredMs);
    this.lastFrameAt = now;
    const square = this.square;
    if (String(square) !== this.asked) {
      if (this.answers.has(String(square)) || now >= this.restsUntil) this.show(square, ghost);
      else ghost.markStale();
    }
    ghost.follow([finger.clientX, finger.clientY], around.camera.onScreen(this.start));
  }

  /** Off the board, it is back where it began. */
  private get square(): Point {
    const { camera } = this.around;
    return camera.shows(this.finger) ? squareOf(camera.at(this.finger)) : this.start;
  }

  private show(square: Point, ghost: Ghost): void {
    this.asked = String(square);
    if (!this.answers.has(this.asked)) {
      const began = performance.now();
      this.answers.set(this.asked, this.around.dispatch("shell.drag", [this.start, square])?.glimpse);
      const now = performance.now();
      this.restsUntil = now + Math.min(REST * (now - began), LONGEST_REST_MS);
    }
    this.glimpse = this.answers.get(this.asked);
    this.grip = this.glimpse && [this.start, square];
    ghost.say(this.glimpse?.html ?? "");
    this.around.redraw();
  }

  /** The finger has lifted. */
  drop(): void {
    const { square, start } = this;
    const goesElsewhere = !this.isOver && this.isLifted && String(square) !== String(start);
    this.end();
    // The answer may move the view, to show a foe that has come into sight.
    this.around.camera.held = false;
    if (goesElsewhere) this.around.dispatch("shell.drop", [start, square]);
  }

  /** Leaves the token where it was. */
  end(): void {
    cancelAnimationFrame(this.frame);
    this.ghost?.remove();
    this.ghost = this.glimpse = this.grip = undefined;
    this.isOver = true;
    this.around.redraw();
  }
}
