/** Pan, pinch and zoom. The transform's scale is pixels to a square. */

import { type Selection, select } from "d3-selection";
import { type ZoomTransform, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { isEmbedded, isFramed } from "../dom";
import type { Point } from "../wire";
import { RULER } from "./labels";
import type { Box, Outlook, Viewport } from "./types";

const CLOSEST = 120;
/** In a frame, even a small map is made to fill it. */
const CLOSEST_FIT = isFramed() ? CLOSEST : 56;
export const TAP_SLOP = 8;
/** A finger cannot pick out a square smaller than the first of these, so selecting zooms to the second. */
const [LEAST_TAPPABLE, COMFORTABLE] = [20, 30];

/** A dragged token pans the view within this many pixels of its edge, at up to this many a millisecond. */
const [EDGE, EDGE_SPEED, LONGEST_FRAME_MS] = [36, 0.5, 50];
/** It must linger there first, so that it can be dropped on a square at the edge. */
const LINGER_MS = 400;

export class Camera {
  protected readonly behaviour = zoom<HTMLCanvasElement, unknown>().clickDistance(TAP_SLOP);
  protected readonly selection: Selection<HTMLCanvasElement, unknown, null, undefined>;
  private extent: Point = [1, 1];
  /** What fitting shows, if not the whole map. */
  private part?: Box;
  private fitted = true;
  drawing = false;
  /** While a finger holds a token, the map must not move under it unasked. */
  held = false;

  constructor(
    protected readonly canvas: HTMLCanvasElement,
    onMove: () => void,
  ) {
    this.selection = select(canvas);
    this.behaviour.on("zoom", ({ sourceEvent }) => {
      if (sourceEvent) this.fitted = false;
      onMove();
    });
    // d3 would take the second of two taps for a zoom, and here it confirms a move.
    this.selection.call(this.behaviour).on("dblclick.zoom", null);
    this.behaviour.filter((event) => {
      if (event.type === "wheel") return event.ctrlKey || !isEmbedded();
      if (isEmbedded() && event.touches) return event.touches.length > 1;
      // While one finger draws, two move the view, and so does any other button of a mouse.
      return this.drawing || this.held ? (event.touches ? event.touches.length > 1 : event.button > 0) : true;
    });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  at({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    return this.transform.invert([clientX - left, clientY - top]);
  }

  /** The middle of a square, in the window's pixels. */
  onScreen([column, row]: Point): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    const [x, y] = this.transform.apply([column + 0.5, row + 0.5]);
    return [left + x, top + y];
  }

  shows({ clientX, clientY }: PointerEvent): boolean {
    const { left, top, right, bottom } = this.canvas.getBoundingClientRect();
    return clientX >= left && clientX < right && clientY >= top && clientY < bottom;
  }

  /** Moves the view toward the edge that a finger is near, if there is more of the map that way. Returns how long it has lingered. */
  panAtEdge(finger: PointerEvent, milliseconds: number, lingeredMs: number): number {
    if (!this.shows(finger)) return 0;
    const [[x, y], { left, top, right, bottom, scale }] = [this.at(finger), this.viewport];
    const [edge, ruler] = [EDGE / scale, RULER / scale];
    const most = (EDGE_SPEED * Math.min(milliseconds, LONGEST_FRAME_MS)) / scale;
    const toward = (at: number, first: number, last: number, squares: number) => {
      if (at < first + edge && first > 0) return most * Math.min(1 - (at - first) / edge, 1);
      return at > last - edge && last < squares ? -most * (1 - (last - at) / edge) : 0;
    };
    const [dx, dy] = [toward(x, left + ruler, right, this.extent[0]), toward(y, top + ruler, bottom, this.extent[1])];
    if (!dx && !dy) return 0;
    if (lingeredMs < LINGER_MS) return lingeredMs + Math.min(milliseconds, LONGEST_FRAME_MS);
    this.fitted = false;
    this.behaviour.translateBy(this.selection, dx, dy);
    return lingeredMs;
  }

  /** The nearest square that is at most `margin` off the map. */
  nearest([x, y]: Point, margin: number): Point {
    const within = (at: number, squares: number) => Math.min(Math.max(at, -margin), squares - 1 + margin);
    return [within(x, this.extent[0]), within(y, this.extent[1])];
  }

  /** The map has a new size, and its squares have moved by `shift`. What is in view stays where it is. */
  follow(extent: Point, [dx, dy]: Point): void {
    if (String(extent) === String(this.extent) && !dx && !dy) return;
    this.extent = extent;
    this.fitted = false;
    this.limit();
    this.behaviour.transform(this.selection, this.transform.translate(-dx, -dy));
  }

  protected get transform(): ZoomTransform {
    return zoomTransform(this.canvas);
  }

  get viewport(): Viewport {
    const [left, top] = this.transform.invert([0, 0]);
    const [right, bottom] = this.transform.invert([this.canvas.clientWidth, this.canvas.clientHeight]);
    return { left, top, right, bottom, scale: this.transform.k };
  }

  /** Undefined while the map is fitted to the window. */
  get outlook(): Outlook | undefined {
    const { left, top, right, bottom, scale } = this.viewport;
    return this.fitted ? undefined : { middle: [(left + right) / 2, (top + bottom) / 2], scale };
  }

  set outlook(outlook: Outlook | undefined) {
    this.fit();
    if (!outlook) return;
    this.fitted = false;
    this.behaviour.scaleTo(this.selection, outlook.scale);
    this.behaviour.translateTo(this.selection, ...outlook.middle);
  }

  /** What is in view stays where it is, until it is next fitted. */
  keepTo(part: Box | undefined): void {
    if (String(part) !== String(this.part)) this.fitted = false;
    this.part = part;
  }

  fit(extent: Point = this.extent): void {
    this.extent = extent;
    this.fitted = true;
    if (this.limit() <= 0) return;
    const [[left, top, right, bottom], [width, height]] = [this.part ?? [0, 0, ...extent], this.room];
    const scale = this.scaleToShow([right - left, bottom - top]);
    const [x, y] = [RULER + 4 + (width - (left + right) * scale) / 2, RULER + (height - (top + bottom) * scale) / 2];
    this.behaviour.transform(this.selection, zoomIdentity.translate(x, y).scale(scale));
  }

  protected get room(): Point {
    return [this.canvas.clientWidth - RULER - 4, this.canvas.clientHeight - RULER];
  }

  private scaleToShow([columns, rows]: Point): number {
    const [width, height] = this.room;
    return Math.min(width / (columns + 0.6), height / (rows + 0.6), CLOSEST_FIT);
  }

  /** Keeps some of the map in view. Returns the scale that shows all of it. */
  private limit(): number {
    const [[columns, rows], [width, height]] = [this.extent, this.room];
    const scale = this.scaleToShow(this.extent);
    const [marginX, marginY] = [width / scale, height / scale];
    if (scale > 0) {
      this.behaviour.scaleExtent([Math.min(scale * 0.6, LEAST_TAPPABLE), CLOSEST]).translateExtent([
        [-marginX * 0.7, -marginY * 0.7],
        [columns + marginX * 0.7, rows + marginY * 0.7],
      ]);
    }
    return scale;
  }

  resized(): void {
    if (this.fitted && !this.held) this.fit();
    else this.limit();
  }

  zoomBy(factor: number): void {
    this.fitted = false;
    this.behaviour.scaleBy(this.selection, factor);
  }

  bringIntoView([x, y]: Point): void {
    const { left, top, right, bottom } = this.viewport;
    if (x < left || x > right || y < top || y > bottom) this.bringClose([x, y]);
  }

  showsAll(squares: Point[]): boolean {
    const { left, top, right, bottom, scale } = this.viewport;
    const ruler = RULER / scale;
    return squares.every(([x, y]) => x >= left + ruler && x + 1 <= right && y >= top + ruler && y + 1 <= bottom);
  }

  /** Shows all of these squares, or as many around `middle` as can still be tapped. The view moves only if it must. */
  frame(squares: Point[], middle: Point): void {
    if (!this.canvas.clientWidth || this.held) return;
    const span = (axis: 0 | 1) =>
      squares.reduce<Point>(
        ([first, last], square) => [Math.min(first, square[axis]), Math.max(last, square[axis] + 1)],
        [middle[axis], middle[axis]],
      );
    const [[left, right], [top, bottom], view, [width, height]] = [span(0), span(1), this.viewport, this.room];
    if (view.scale >= LEAST_TAPPABLE && this.showsAll(squares)) return;
    const fitting = Math.min(width / (right - left + 0.3), height / (bottom - top + 0.3));
    const scale = Math.max(Math.min(Math.max(view.scale, COMFORTABLE), fitting), LEAST_TAPPABLE);
    const centre = (first: number, last: number, at: number, pixels: number) => {
      const leeway = Math.max(pixels / scale / 2 - 2, 0);
      return Math.min(Math.max((first + last) / 2, at - leeway), at + leeway);
    };
    const [x, y] =
      fitting < LEAST_TAPPABLE
        ? [centre(left, right, middle[0], width), centre(top, bottom, middle[1], height)]
        : [(left + right) / 2, (top + bottom) / 2];
    this.fitted = false;
    this.behaviour.transform(
      this.selection,
      zoomIdentity.translate(RULER + width / 2 - x * scale, RULER + height / 2 - y * scale).scale(scale),
    );
  }

  /** Makes sure that a point is in view, and that the squares around it can be tapped. */
  bringClose([x, y]: Point): void {
    if (!this.canvas.clientWidth || this.held) return;
    const { left, top, right, bottom, scale } = this.viewport;
    if (scale >= LEAST_TAPPABLE && x > left + 1 && x < right && y > top + 1 && y < bottom) return;
    this.fitted = false;
    this.behaviour.scaleTo(this.selection, Math.max(scale, COMFORTABLE));
    const within = (at: number, pixels: number, squares: number) => {
      const half = pixels / this.transform.k / 2 - 1;
      return squares < 2 * half ? squares / 2 : Math.min(Math.max(at, half), squares - half);
    };
    const [columns, rows] = this.extent;
    this.behaviour.translateTo(
      this.selection,
      within(x, this.canvas.clientWidth, columns),
      within(y, this.canvas.clientHeight, rows),
    );
  }
}
