/** The grid widget. It owns pixels, pointers and the camera, and knows no rules. */

import type { Dispatch } from "../dispatch";
import { element } from "../dom";
import type { BoardChanges, Point, Token } from "../wire";
import { drawFoe, drawSightlines, drawVantages } from "./aim";
import { AreaOverlay, LastingAreas } from "./areas";
import { BackdropLayer } from "./backdrop";
import { grown, knownPart } from "./boxes";
import { Camera } from "./camera";
import { Squares } from "./chunk";
import type { TokenDrag } from "./drag";
import { learnSilhouettes } from "./faces";
import { drawFile } from "./file";
import { drawGraphPaper, Floor } from "./floor";
import { FogLayer } from "./fog";
import { drawGroup } from "./group";
import { Input } from "./input";
import { Labels } from "./labels";
import { drawLegend } from "./legend";
import { type Context, font, type Palette, readPalette } from "./pens";
import { RangeOverlay } from "./range";
import { ShadingOverlay } from "./shading";
import { drawBox } from "./stroke";
import {
  drawCheck,
  drawCursor,
  drawMark,
  drawProvocation,
  drawRoute,
  drawTarget,
  drawTokens,
  heart,
  squaresUnder,
} from "./tokens";
import { drawTraps } from "./traps";
import type { Outlook, Pieces, Viewport } from "./types";

/** The picture shows most while its grid is lined up, and least in play. */
function opacityOverPicture(pen: Pieces["pen"]): number {
  if (pen?.marks) return 0;
  return pen ? 0.35 : 0.6;
}

export class Board {
  private readonly camera: Camera;
  private readonly backdrop = new BackdropLayer(() => this.redraw());
  private readonly input: Input;
  private readonly legend = element("#legend", HTMLElement);
  private palette: Palette;
  private layers?: { floor: Floor; labels: Labels };
  private pieces: Pieces = { tokens: [] };
  private range?: RangeOverlay;
  private shading?: ShadingOverlay;
  private lasting?: LastingAreas;
  private area?: AreaOverlay;
  private fog?: FogLayer;
  private cameraResets = -1;
  private isTapMarked = false;
  private frame = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    dispatch: Dispatch,
    makeCamera = (onMove: () => void) => new Camera(canvas, onMove),
  ) {
    this.palette = readPalette(canvas);
    this.camera = makeCamera(() => this.redraw());
    this.input = new Input(
      canvas,
      this.camera,
      () => this.pieces,
      dispatch,
      () => this.redraw(),
      () => this.palette,
    );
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

  show({
    camera_resets: cameraResets,
    overlay,
    terrain,
    silhouettes,
    fog = this.fog?.fog,
    tokens = this.pieces.tokens,
  }: BoardChanges): void {
    const pieces = { ...overlay, tokens };
    const [before, moverBefore] = [this.layers?.floor.squares, this.mover];
    const tokensBefore = this.pieces.tokens;
    const isSameScene = cameraResets === this.cameraResets;
    const hadRange = this.range !== undefined;
    const isAiming = this.pieces.aim || overlay.aim;
    this.pieces = pieces;
    this.isTapMarked = false;
    learnSilhouettes(silhouettes ?? {});
    if (terrain) this.lay(new Squares(terrain), this.layers?.floor);
    if (terrain) this.lasting = new LastingAreas(terrain.areas ?? []);
    this.area = pieces.area && new AreaOverlay(pieces.area);
    const squares = this.layers?.floor.squares;
    const isFogChanged = (fog ?? undefined) !== this.fog?.fog;
    if (terrain || isFogChanged) this.fog = fog && squares ? new FogLayer(fog, squares, this.fog) : undefined;
    if (terrain) {
      const floor = pieces.fits_floor ? knownPart(terrain) : undefined;
      this.camera.keepTo(floor && grown(floor, 1));
    }
    if (squares && !isSameScene) {
      this.camera.fit([squares.columns, squares.rows]);
      this.input.cursor = pieces.tokens[0]?.squares[0] ?? [0, 0];
    } else if (squares && before && terrain) {
      const [dx, dy] = [terrain.origin[0] - before.terrain.origin[0], terrain.origin[1] - before.terrain.origin[1]];
      this.camera.follow([squares.columns, squares.rows], [dx, dy]);
      this.input.cursor = [this.input.cursor[0] + dx, this.input.cursor[1] + dy];
    }
    this.camera.drawing = !!pieces.pen?.kind || !!pieces.group;
    this.cameraResets = cameraResets;
    const { mover } = this;
    if (mover && mover.id !== moverBefore?.id) {
      if (pieces.frames_range && pieces.range && !this.input.isTapping) {
        const firstMove = pieces.range.cells.filter(([, , isSecond]) => !isSecond).map(([x, y]): Point => [x, y]);
        this.camera.frame([...mover.squares, ...firstMove], heart(mover.squares));
      } else if (!pieces.file) this.camera.bringClose(heart(mover.squares));
      this.input.cursor = mover.squares[0] ?? this.input.cursor;
    }
    if (pieces.shows_newcomers && isSameScene && tokens !== tokensBefore) this.showNewcomers(tokensBefore);
    this.range = pieces.range ? new RangeOverlay(pieces.range, mover?.squares ?? []) : undefined;
    if (terrain || isFogChanged || isAiming || hadRange !== !!this.range || this.shading || pieces.shading)
      this.shade();
    if (pieces.shading && pieces.target) this.camera.bringIntoView(pieces.target);
    this.redraw();
  }

  get drag(): TokenDrag | undefined {
    return this.input.drag;
  }

  get outlook(): Outlook | undefined {
    return this.camera.outlook;
  }

  set outlook(outlook: Outlook | undefined) {
    this.camera.outlook = outlook;
  }

  /** Marks the square last tapped, until there is something else to show. */
  markTap(): void {
    this.isTapMarked = true;
    this.redraw();
  }

  private get mover(): Token | undefined {
    return this.pieces.tokens.find((token) => token.id === this.pieces.selected);
  }

  /** One that comes into sight beyond the edge of the view would go unnoticed. Ids shift as they come, so it goes by squares. */
  private showNewcomers(before: Token[]): void {
    const { tokens } = this.pieces;
    const taken = new Set(before.map(({ squares }) => String(squares)));
    const newcomers = tokens.filter(({ side, squares }) => side !== "party" && !taken.has(String(squares)));
    const missed = newcomers.find(({ squares }) => !this.camera.showsAll(squares));
    if (!missed) return;
    const party = this.mover && this.pieces.range ? [this.mover] : tokens.filter(({ side }) => side === "party");
    this.camera.frame(
      [...party, ...newcomers].flatMap(({ squares }) => squares),
      heart(missed.squares),
    );
  }

  private lay(squares: Squares, unchangedFrom?: Floor): void {
    this.layers = { floor: new Floor(squares, this.palette, unchangedFrom), labels: new Labels(squares, this.palette) };
  }

  private restyle(): void {
    this.palette = readPalette(this.canvas);
    if (this.layers) this.lay(this.layers.floor.squares);
    this.shade();
    this.redraw();
  }

  private shade(): void {
    const { shading } = this.pieces;
    this.shading = shading ? new ShadingOverlay(shading, this.palette) : undefined;
    drawLegend(
      this.legend,
      this.palette,
      this.layers?.floor.squares.terrain,
      !!this.range,
      shading,
      this.pieces.aim,
      this.fog,
    );
  }

  private redraw(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.draw();
    });
  }

  /** The mover comes last, so that it is drawn over any others in its square. */
  private tokensIn(view: Viewport): Token[] {
    const { mover } = this;
    const seen = this.pieces.tokens.filter(({ squares }) =>
      squares.some(([x, y]) => x + 1 > view.left && x < view.right && y + 1 > view.top && y < view.bottom),
    );
    return [...seen.filter((token) => token !== mover), ...seen.filter((token) => token === mover)];
  }

  private draw(): void {
    const { canvas, palette, layers, mover } = this;
    const pieces = { ...this.pieces, ...this.input.drag?.glimpse };
    const [width, height, ratio] = [canvas.clientWidth, canvas.clientHeight, devicePixelRatio];
    if (!layers || !width) return;
    const start = performance.now();
    const size = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    const context = canvas.getContext("2d", { alpha: false }) as Context;
    const view = this.camera.viewport;

    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.fillStyle = layers.floor.squares.terrain.backdrop ? palette.paper : palette.rock;
    context.fillRect(0, 0, width, height);
    context.save();
    context.scale(view.scale, view.scale);
    context.translate(-view.left, -view.top);
    context.lineCap = context.lineJoin = "round";
    const pictured = this.backdrop.draw(context, layers.floor.squares.terrain.backdrop);
    if (pieces.pen && !pieces.area && pieces.pen.marks?.length !== 1)
      drawGraphPaper(context, palette, view, layers.floor.squares);
    layers.floor.drawGround(context, view, pictured ? opacityOverPicture(pieces.pen) : undefined);
    if (pictured && (this.range || this.shading)) layers.floor.wash(context, view);
    this.lasting?.drawGround(context, palette, view.scale);
    this.fog?.draw(context, palette, view);
    this.area?.drawFill(context, palette);
    this.range?.drawFill(context, palette);
    this.shading?.drawShades(context, view.scale);
    layers.floor.drawJambs(context, view);
    this.range?.drawMarks(context, palette, view.scale);
    layers.floor.drawWalls(context, view);
    this.lasting?.drawWalls(context, palette);
    drawTraps(context, palette, layers.floor.squares.terrain.traps ?? [], view.scale);
    const tokens = this.tokensIn(view);
    const marched = pieces.file?.flatMap(({ points }) => points) ?? [];
    const passed = [...marched, ...(pieces.route?.points ?? []), ...(this.shading?.points ?? [])].map(
      ([x, y]): Point => [x - 0.5, y - 0.5],
    );
    const trapped = (layers.floor.squares.terrain.traps ?? []).flatMap(({ squares }) => squares);
    const captioned = layers.floor.squares.terrain.notes
      .filter(([x, y]) => x >= view.left && x <= view.right && y >= view.top && y <= view.bottom)
      .flatMap(([x, y]) => [-1, 0, 1].map((dx): Point => [x + dx, y]));
    layers.labels.draw(context, view, [...squaresUnder(tokens, view.scale), ...passed, ...captioned, ...trapped]);
    this.lasting?.drawNames(context, palette, view.scale);
    if (pieces.route && mover) drawRoute(context, palette, pieces.route, mover, view.scale);
    if (pieces.file) drawFile(context, palette, pieces.file, pieces.tokens, view.scale);
    this.shading?.drawTrails(context, view.scale);
    if (pieces.aim) drawSightlines(context, palette, pieces.aim, view.scale);
    if (pieces.aim) drawVantages(context, palette, pieces.aim, view.scale);
    if (pieces.group) drawGroup(context, palette, pieces.group, tokens, view.scale);
    drawTokens(context, palette, tokens, mover, view.scale);
    this.fog?.drawOverTokens(context, palette, tokens, view.scale);
    if (pieces.aim) drawFoe(context, palette, pieces.aim, view.scale);
    this.shading?.drawTags(context, view.scale);
    this.area?.drawMarks(context, palette, tokens, view.scale);
    for (const at of pieces.route?.provokes ?? []) drawProvocation(context, palette, at, view.scale);
    for (const at of pieces.route?.checks ?? []) drawCheck(context, palette, at, view.scale);
    if (pieces.target) drawTarget(context, palette, pieces.target, pieces.route ?? null, view.scale);
    if (pieces.pen?.selection) drawBox(context, palette, pieces.pen.selection, view.scale);
    if (pieces.pen?.anchor) drawBox(context, palette, [...pieces.pen.anchor, ...pieces.pen.anchor], view.scale);
    for (const mark of pieces.pen?.marks ?? []) drawMark(context, palette, mark, view.scale);
    this.input.stroke?.draw(context, palette, view.scale);
    if (this.input.cursorShows || this.isTapMarked) drawCursor(context, palette, this.input.cursor, view.scale);
    context.restore();
    layers.labels.drawRulers(context, view, width, height);
    performance.measure("paint", { start });
    performance.clearMeasures("paint");
  }
}
