/** Pan, pinch and zoom. The transform's scale is pixels to a square. */

import { type Selection, select } from "d3-selection";
import { type ZoomTransform, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { RULER } from "./labels";
import type { Point, Viewport } from "./types";

const CLOSEST = 120;
const CLOSEST_FIT = 56;
const TAP_SLOP = 8;
/** A finger cannot pick out a square smaller than the first of these, so selecting zooms to the second. */
const [LEAST_TAPPABLE, COMFORTABLE] = [20, 30];

export class Camera {
  private readonly behaviour = zoom<HTMLCanvasElement, unknown>().clickDistance(TAP_SLOP);
  private readonly selection: Selection<HTMLCanvasElement, unknown, null, undefined>;
  private extent: Point = [1, 1];
  private fitted = true;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    onMove: () => void,
    onTap: (column: number, row: number) => void,
  ) {
    this.selection = select(canvas);
    this.behaviour.on("zoom", ({ sourceEvent }) => {
      if (sourceEvent) this.fitted = false;
      onMove();
    });
    // d3 would take the second of two taps for a zoom, and here it confirms a move.
    this.selection.call(this.behaviour).on("dblclick.zoom", null);

    let tap: PointerEvent | undefined;
    const strayed = (event: PointerEvent) =>
      !tap || Math.hypot(event.clientX - tap.clientX, event.clientY - tap.clientY) > TAP_SLOP;
    canvas.addEventListener("pointerdown", (event) => {
      tap = event.isPrimary && event.button === 0 ? event : undefined;
    });
    canvas.addEventListener("pointermove", (event) => {
      if (strayed(event)) tap = undefined;
    });
    canvas.addEventListener("pointerup", (event) => {
      const [x, y] = this.transform.invert([event.offsetX, event.offsetY]);
      if (!strayed(event)) onTap(Math.floor(x), Math.floor(y));
      tap = undefined;
    });
  }

  private get transform(): ZoomTransform {
    return zoomTransform(this.canvas);
  }

  get viewport(): Viewport {
    const [left, top] = this.transform.invert([0, 0]);
    const [right, bottom] = this.transform.invert([this.canvas.clientWidth, this.canvas.clientHeight]);
    return { left, top, right, bottom, scale: this.transform.k };
  }

  fit(extent: Point = this.extent): void {
    this.extent = extent;
    this.fitted = true;
    const [columns, rows] = extent;
    const [width, height] = [this.canvas.clientWidth - RULER - 4, this.canvas.clientHeight - RULER];
    if (width <= 0 || height <= 0) return;
    const scale = Math.min(width / (columns + 0.6), height / (rows + 0.6), CLOSEST_FIT);
    const [marginX, marginY] = [width / scale / 2, height / scale / 2];
    this.behaviour.scaleExtent([scale * 0.8, CLOSEST]).translateExtent([
      [-marginX, -marginY],
      [columns + marginX, rows + marginY],
    ]);
    const [x, y] = [RULER + 4 + (width - columns * scale) / 2, RULER + (height - rows * scale) / 2];
    this.behaviour.transform(this.selection, zoomIdentity.translate(x, y).scale(scale));
  }

  resized(): void {
    if (this.fitted) this.fit();
  }

  zoomBy(factor: number): void {
    this.fitted = false;
    this.behaviour.scaleBy(this.selection, factor);
  }

  /** Makes sure that a point is in view, and that the squares around it can be tapped. */
  bringClose([x, y]: Point): void {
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
