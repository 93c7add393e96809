/** The second window's camera. Nobody stands by it, so it moves itself, and at an inch a square it keeps still. */

import { zoomIdentity } from "d3-zoom";
import { boxOf, grown, knownPart } from "../board/boxes";
import { Camera } from "../board/camera";
import { ARROWS } from "../board/input";
import { RULER } from "../board/labels";
import type { Box } from "../board/types";
import type { DrawnMap, Overlay, Point, Token } from "../wire";
import { keptOverReload } from "./channel";
import { pixelsPerInch, type Settings } from "./settings";

const [LEAST_SCALE, MOST_SCALE] = [1, 160];
/** Following shows about this many squares across the window's shorter side. */
const SQUARES_FOLLOWED = 16;
/** In squares: around the whole map, and around the action. */
const [BORDER, LEEWAY] = [0.7, 1.5];

const middleOf = ([left, top, right, bottom]: Box): Point => [(left + right) / 2, (top + bottom) / 2];
const holds = (outer: Box, inner: Box) =>
  inner[0] >= outer[0] && inner[1] >= outer[1] && inner[2] <= outer[2] && inner[3] <= outer[3];

export class Framing extends Camera {
  private known: Box = [0, 0, 1, 1];
  /** What to keep in view, the widest first: the mover with its range and route, then its route, then where it ends. */
  private action: Box[] = [];
  /** Whether the view is to stay where it is. Miniatures may be standing on it. */
  private isPlaced = false;
  private keptMiddle = keptOverReload("elbowroom middle", () => (this.isPlaced ? String(this.middle) : null));
  private middle: Point = [0, 0];

  constructor(
    canvas: HTMLCanvasElement,
    onMove: () => void,
    private readonly settings: Settings,
    private readonly onSteered: () => void,
  ) {
    super(canvas, onMove);
    this.behaviour.on("zoom.steered", ({ sourceEvent }) => sourceEvent && this.steer());
  }

  get showsTheWholeMap(): boolean {
    return !(this.isPlaced || this.settings.follows || this.settings.inchSquares);
  }

  watch(terrain: DrawnMap | undefined, tokens: Token[], overlay: Overlay): void {
    if (terrain) this.known = knownPart(terrain) ?? [0, 0, 1, 1];
    const mover = tokens.find(({ id }) => id === overlay.selected)?.squares;
    const body = mover ?? tokens.filter(({ side }) => side === "party").flatMap(({ squares }) => squares);
    const end = overlay.route?.end ?? overlay.file?.[0]?.end ?? body;
    const range = overlay.range?.cells.filter(([, , isFar]) => !isFar).map(([x, y]): Point => [x, y]) ?? [];
    const boxes = [[...body, ...end, ...range], [...body, ...end], end, end.slice(0, 1)].map(boxOf);
    this.action = boxes.flatMap((box) => (box ? [grown(box, LEEWAY)] : []));
    const [x = Number.NaN, y = Number.NaN] = this.keptMiddle?.split(",").map(Number) ?? [];
    this.keptMiddle = null;
    if (this.settings.inchSquares && Number.isFinite(x + y)) [this.middle, this.isPlaced] = [[x, y], true];
    this.settle();
  }

  /** The settings have changed, so it forgets where it was put. */
  reframe(): void {
    this.isPlaced = false;
    this.settle();
  }

  /** An arrow key moves the view by a whole square, so that miniatures stay in line with the grid. */
  nudge(key: string): void {
    const step = ARROWS[key]?.[1];
    if (!step) return;
    this.place([this.middle[0] + step[0], this.middle[1] + step[1]], this.transform.k);
    this.steer();
  }

  override zoomBy(factor: number): void {
    super.zoomBy(factor);
    this.steer();
  }

  override resized(): void {
    this.settle();
  }

  // The board asks these for the sake of a finger, and here there is none.
  override fit(): void {}
  override frame(): void {}
  override follow(): void {}
  override bringClose(): void {}

  private steer(): void {
    this.middle = middleOf(this.inView);
    this.isPlaced = true;
    this.onSteered();
  }

  private settle(): void {
    const { follows, inchSquares } = this.settings;
    if (!this.canvas.clientWidth) return;
    const isKept = this.isPlaced && !inchSquares && !follows;
    const scale = isKept ? this.transform.k : this.scale;
    this.behaviour.scaleExtent(inchSquares ? [scale, scale] : [LEAST_SCALE, MOST_SCALE]);
    if (this.isPlaced) this.place(this.middle, scale);
    const [[left, top, right, bottom], known] = [this.inView, this.known];
    // Another scene may have been opened.
    if (known[0] > right || known[2] < left || known[1] > bottom || known[3] < top) this.isPlaced = false;
    const focus = this.action.find((box) => this.scaleFor(box) >= scale);
    const isLost = follows && focus && !holds(this.inView, focus);
    if (this.isPlaced && !isLost) return;
    const isTooBig = this.scaleFor(grown(known, BORDER)) < scale;
    this.place(middleOf(isTooBig && focus ? focus : known), scale);
    this.isPlaced = follows || inchSquares;
  }

  private get scale(): number {
    if (this.settings.inchSquares) return pixelsPerInch(this.settings);
    const whole = Math.min(this.scaleFor(grown(this.known, BORDER)), MOST_SCALE);
    return this.settings.follows ? Math.max(whole, Math.min(...this.room) / SQUARES_FOLLOWED) : whole;
  }

  private scaleFor([left, top, right, bottom]: Box): number {
    const [width, height] = this.room;
    return Math.min(width / (right - left), height / (bottom - top));
  }

  private get inView(): Box {
    const { left, top, right, bottom, scale } = this.viewport;
    return [left + (RULER + 4) / scale, top + RULER / scale, right, bottom];
  }

  private place([x, y]: Point, scale: number): void {
    const [width, height] = this.room;
    this.middle = [x, y];
    const corner = zoomIdentity.translate(RULER + 4 + width / 2 - x * scale, RULER + height / 2 - y * scale);
    this.behaviour.transform(this.selection, corner.scale(scale));
  }
}
