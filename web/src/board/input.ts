/** Fingers, pen, mouse and keys on the board, reported as taps, strokes and drags. */

import type { Dispatch } from "../dispatch";
import { isEmbedded } from "../dom";
import type { Direction, Point } from "../wire";
import { type Camera, TAP_SLOP } from "./camera";
import { grips, TokenDrag } from "./drag";
import { BOXING } from "./group";
import type { Palette } from "./pens";
import { PenStroke } from "./stroke";
import type { Pieces } from "./types";

export const ARROWS: Record<string, [side: Direction, step: Point]> = {
  ArrowUp: ["north", [0, -1]],
  ArrowRight: ["east", [1, 0]],
  ArrowDown: ["south", [0, 1]],
  ArrowLeft: ["west", [-1, 0]],
};
const ZOOMS: Record<string, number> = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };
const STRIDE = 5;

/** For a point that far from the middle of its square. */
function nearestSide(dx: number, dy: number): Direction {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? "east" : "west";
  return dy > 0 ? "south" : "north";
}

export class Input {
  stroke?: PenStroke;
  drag?: TokenDrag;
  cursor: Point = [0, 0];
  /** While Python answers a tap on the map. */
  isTapping = false;
  private press?: PointerEvent;
  private strayed = false;
  /** The quarter of a square that an area was last dragged to. */
  private draggedTo = "";

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly camera: Camera,
    private readonly pieces: () => Pieces,
    private readonly dispatch: Dispatch,
    private readonly redraw: () => void,
    private readonly palette: () => Palette,
  ) {
    canvas.addEventListener("pointerdown", (event) => this.down(event));
    canvas.addEventListener("pointermove", (event) => this.move(event));
    canvas.addEventListener("pointerup", (event) => this.up(event));
    canvas.addEventListener("pointercancel", (event) => event.pointerId === this.press?.pointerId && this.drop());
    // Chromium would take a quick stroke for a fling, and swallow the next tap to stop it.
    // In a frame, this also keeps the page from scrolling under a token.
    canvas.addEventListener(
      "touchmove",
      (event) => (this.stroke || this.drag || this.dragsAnArea) && event.preventDefault(),
      {
        passive: false,
      },
    );
    canvas.addEventListener("keydown", (event) => this.key(event) && event.preventDefault());
    addEventListener("keydown", (event) => event.key === "Escape" && this.giveUp(event), { capture: true });
    for (const kind of ["focus", "blur"]) canvas.addEventListener(kind, redraw);
  }

  get cursorShows(): boolean {
    return this.canvas.matches(":focus-visible");
  }

  private down(event: PointerEvent): void {
    // A palm beside a pen is ignored. A second finger means the view, and ends the stroke or drag unmade.
    if (this.press?.pointerType === "pen" && event.pointerType === "touch") return;
    this.drop();
    if (!event.isPrimary || event.button !== 0) return;
    // In a frame, a finger on the floor scrolls the page, and a box takes two taps.
    const boxes = this.pieces().group && !(isEmbedded() && event.pointerType === "touch");
    const pen = boxes ? BOXING : this.pieces().pen;
    [this.press, this.strayed] = [event, false];
    if (grips(this.pieces(), this.camera.at(event))) {
      const { camera, dispatch, pieces, palette, redraw } = this;
      this.drag = new TokenDrag(event, { camera, dispatch, pieces, palette, redraw });
      this.canvas.setPointerCapture(event.pointerId);
      return;
    }
    if (!pen?.kind) return;
    if (pen.kind !== "point") this.stroke = new PenStroke(pen, this.camera.at(event));
    this.draggedTo = "";
    this.canvas.setPointerCapture(event.pointerId);
    this.redraw();
  }

  private move(event: PointerEvent): void {
    if (event.pointerId !== this.press?.pointerId) return;
    if (this.drag) {
      this.drag.moveTo(event);
      this.strayed = this.drag.isLifted;
      return;
    }
    this.strayed ||= Math.hypot(event.clientX - this.press.clientX, event.clientY - this.press.clientY) > TAP_SLOP;
    if (this.strayed && this.dragsAnArea) this.dragArea(this.camera.at(this.press), this.camera.at(event));
    if (!this.stroke || !this.strayed) return;
    this.stroke.extendTo(this.camera.at(event));
    this.redraw();
  }

  private get dragsAnArea(): boolean {
    return !!this.press && this.pieces().pen?.kind === "point";
  }

  private dragArea(start: Point, now: Point): void {
    const quarter = String(now.map((along) => Math.floor(2 * along)));
    if (quarter !== this.draggedTo) this.dispatch("map.drag_area", [...start, null], [...now, null]);
    this.draggedTo = quarter;
  }

  private up(event: PointerEvent): void {
    if (event.pointerId !== this.press?.pointerId) return;
    this.move(event);
    const { stroke, strayed, drag } = this;
    const [x, y] = this.camera.at(this.press);
    drag?.drop();
    this.drop();
    if (stroke?.isDrag && this.pieces().group) this.dispatch("map.box_members", stroke.points);
    else if (stroke?.isDrag) this.dispatch(this.pieces().area ? "map.stroke_area" : "map.stroke", stroke.points);
    else if (stroke || !strayed) {
      this.cursor = [Math.floor(x), Math.floor(y)];
      this.tap(nearestSide(x - this.cursor[0] - 0.5, y - this.cursor[1] - 0.5), [x, y]);
    }
  }

  private drop(): void {
    if (this.stroke) this.redraw();
    this.drag?.end();
    this.camera.held = false;
    this.press = this.stroke = this.drag = undefined;
  }

  /** Escape ends what the finger is doing, and nothing else. */
  private giveUp(event: KeyboardEvent): void {
    if (!this.drag && !this.stroke) return;
    event.stopPropagation();
    this.drop();
  }

  private tap(side: Direction | null = null, at = this.cursor): void {
    this.isTapping = true;
    try {
      this.dispatch("shell.tap", [...at, side]);
    } finally {
      this.isTapping = false;
    }
  }

  /** Returns whether the key meant something. */
  private key({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    if (ctrlKey || metaKey || altKey) return false;
    const [arrow, zoom, [x, y]] = [ARROWS[key], ZOOMS[key], this.cursor];
    const { tokens, pen } = this.pieces();
    if (arrow && shiftKey && pen?.kind === "edges") this.tap(arrow[0]);
    else if (arrow) this.point([x + arrow[1][0] * (shiftKey ? STRIDE : 1), y + arrow[1][1] * (shiftKey ? STRIDE : 1)]);
    else if (key === "Enter" || key === " ") this.tap();
    else if (zoom) this.camera.zoomBy(zoom);
    else if (key.toLowerCase() === "n") {
      // Those that share a square are one stop, where Enter goes from each to the next.
      const stops = [...new Map(tokens.map(({ squares: [first] }) => [String(first), first])).values()];
      const here = stops.findIndex((stop) => String(stop) === String(this.cursor));
      const next = stops.at(shiftKey ? Math.max(here, 0) - 1 : (here + 1) % stops.length);
      if (next) this.point(next);
    } else return false;
    return true;
  }

  private point(at: Point): void {
    this.cursor = this.camera.nearest(at, this.pieces().pen ? STRIDE : 0);
    this.camera.bringClose([this.cursor[0] + 0.5, this.cursor[1] + 0.5]);
    this.dispatch("shell.point", this.cursor);
  }
}
