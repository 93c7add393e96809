/** The grid widget. It owns pixels, pointers and the camera, and knows no rules. */

import { element } from "../dom";
import { Camera } from "./camera";
import { Squares } from "./chunk";
import { Floor } from "./floor";
import { Labels } from "./labels";
import { drawLegend } from "./legend";
import { type Context, font, type Palette, readPalette } from "./pens";
import { RangeOverlay } from "./range";
import { drawProvocation, drawRoute, drawTarget, drawToken, heart } from "./tokens";
import type { Pieces, Point, Terrain, Token } from "./types";

export class Board {
  private readonly camera: Camera;
  private readonly legend = element("#legend", HTMLElement);
  private palette: Palette;
  private layers?: { floor: Floor; labels: Labels };
  private pieces: Pieces = { tokens: [], range: null, route: null, target: null };
  private range?: RangeOverlay;
  private scene = -1;
  private frame = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    onTap: (column: number, row: number) => void,
  ) {
    this.palette = readPalette(canvas);
    this.camera = new Camera(canvas, () => this.redraw(), onTap);
    new ResizeObserver(() => {
      this.camera.resized();
      this.draw();
    }).observe(canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.restyle());
    void document.fonts.load(font(12)).then(() => this.redraw());
    for (const button of document.querySelectorAll<HTMLElement>("[data-zoom]")) {
      const factor = Number(button.dataset.zoom);
      button.addEventListener("click", () => (factor ? this.camera.zoomBy(factor) : this.camera.fit()));
    }
  }

  show(scene: number, pieces: Pieces, terrain?: Terrain): void {
    const [before, moverBefore, first] = [this.layers?.floor.squares, this.mover, !this.layers];
    const hadRange = this.range !== undefined;
    this.pieces = pieces;
    if (terrain) this.lay(new Squares(terrain));
    const squares = this.layers?.floor.squares;
    if (squares && (scene !== this.scene || squares.columns !== before?.columns || squares.rows !== before.rows)) {
      this.camera.fit([squares.columns, squares.rows]);
    }
    this.scene = scene;
    const { mover } = this;
    if (mover && mover.name !== moverBefore?.name) this.camera.bringClose(heart(mover.squares));
    this.range = pieces.range ? new RangeOverlay(pieces.range, mover?.squares ?? []) : undefined;
    if (first || hadRange !== !!this.range) drawLegend(this.legend, this.palette, !!this.range);
    this.redraw();
  }

  private get mover(): Token | undefined {
    return this.pieces.tokens.find((token) => token.selected);
  }

  private lay(squares: Squares): void {
    this.palette = readPalette(this.canvas);
    this.layers = { floor: new Floor(squares, this.palette), labels: new Labels(squares, this.palette) };
  }

  private restyle(): void {
    if (this.layers) this.lay(this.layers.floor.squares);
    drawLegend(this.legend, this.palette, !!this.range);
    this.redraw();
  }

  private redraw(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.draw();
    });
  }

  private draw(): void {
    const { canvas, palette, layers, pieces, mover } = this;
    const [width, height, ratio] = [canvas.clientWidth, canvas.clientHeight, devicePixelRatio];
    if (!layers || !width) return;
    const start = performance.now();
    const size = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    const context = canvas.getContext("2d", { alpha: false }) as Context;
    const view = this.camera.viewport;

    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.fillStyle = palette.paper;
    context.fillRect(0, 0, width, height);
    context.save();
    context.scale(view.scale, view.scale);
    context.translate(-view.left, -view.top);
    context.lineCap = context.lineJoin = "round";
    layers.floor.drawGround(context, view);
    this.range?.drawFill(context, palette);
    layers.floor.drawJambs(context, view);
    this.range?.drawMarks(context, palette, view.scale);
    layers.floor.drawWalls(context, view);
    const tokens = pieces.tokens
      .filter(({ squares }) =>
        squares.some(([x, y]) => x + 1 > view.left && x < view.right && y + 1 > view.top && y < view.bottom),
      )
      .sort((a, b) => Number(a.selected) - Number(b.selected));
    const passed = (pieces.route?.points ?? []).map(([x, y]): Point => [x - 0.5, y - 0.5]);
    layers.labels.draw(context, view, [...tokens.flatMap((token) => token.squares), ...passed]);
    if (pieces.route && mover) drawRoute(context, palette, pieces.route, mover, view.scale);
    for (const token of tokens) drawToken(context, palette, token, view.scale);
    for (const at of pieces.route?.provokes ?? []) drawProvocation(context, palette, at, view.scale);
    if (pieces.target) drawTarget(context, palette, pieces.target, pieces.route, view.scale);
    context.restore();
    layers.labels.drawRulers(context, view, width, height);
    performance.measure("paint", { start });
    performance.clearMeasures("paint");
  }
}
