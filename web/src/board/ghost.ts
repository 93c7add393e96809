/** What follows the finger in a drag: a copy of the tokens, and the verdict. They lie over the page, not on the board. */

import type { Point, Token } from "../wire";
import type { Context, Palette } from "./pens";
import { drawTokens } from "./tokens";

/** Pixels from the finger to the verdict: at a pinch, as a rule, and at most, to clear a big token. */
const [LEAST_GAP, GAP, WIDEST_GAP] = [36, 64, 160];
const MARGIN = 8;
const WIDEST_PIXELS = 2048;

export class Ghost {
  private readonly canvas = Object.assign(document.createElement("canvas"), { id: "ghost" });
  private readonly words = Object.assign(document.createElement("div"), { id: "glimpse" });
  /** Pixels from the canvas's corner to the middle of the square that is held. */
  private readonly grip: Point;
  private size: Point = [0, 0];

  constructor(
    tokens: Token[],
    [column, row]: Point,
    palette: Palette,
    private readonly scale: number,
  ) {
    const { canvas } = this;
    const far = WIDEST_PIXELS / scale / 2;
    const squares = tokens.flatMap((token) => token.squares);
    const span = (axis: 0 | 1, held: number): Point => [
      Math.max(Math.min(held, ...squares.map((square) => square[axis])) - 1, held - far),
      Math.min(Math.max(held, ...squares.map((square) => square[axis])) + 2, held + far),
    ];
    const [[left, right], [top, bottom]] = [span(0, column), span(1, row)];
    const [width, height] = [(right - left) * scale, (bottom - top) * scale];
    this.grip = [(column + 0.5 - left) * scale, (row + 0.5 - top) * scale];
    Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    const context = canvas.getContext("2d") as Context;
    context.scale(scale * devicePixelRatio, scale * devicePixelRatio);
    context.translate(-left, -top);
    context.lineCap = context.lineJoin = "round";
    drawTokens(context, palette, tokens, undefined, scale);
    document.body.append(canvas, this.words);
  }

  say(html: string): void {
    this.words.innerHTML = html;
    this.words.classList.remove("stale");
    this.size = [this.words.offsetWidth, this.words.offsetHeight];
  }

  markStale(): void {
    this.words.classList.add("stale");
  }

  /** `from` is where the drag began, in pixels too. */
  follow([x, y]: Point, from: Point): void {
    this.canvas.style.transform = `translate(${x - this.grip[0]}px, ${y - this.grip[1]}px)`;
    const [left, top] = this.placeOfWords([x, y], from);
    this.words.style.transform = `translate(${Math.round(left)}px, ${Math.round(top)}px)`;
  }

  /** Above the finger, where no hand is, and leaning away from the route. With no room there, beside it or below. */
  private placeOfWords([x, y]: Point, from: Point): Point {
    const [width, height] = this.size;
    const gap = Math.min(Math.max(GAP, this.grip[1] - this.scale / 2), WIDEST_GAP);
    const within = (left: number) => Math.max(Math.min(left, innerWidth - width - MARGIN), MARGIN);
    const sides = x < from[0] ? [x - gap - width, x + gap] : [x + gap, x - gap - width];
    const beside = sides.find((left) => left === within(left));
    const above = Math.max(y - gap - height, MARGIN);
    if (y - above - height < LEAST_GAP)
      return beside === undefined ? [within(x - width / 2), y + 2 * GAP] : [beside, MARGIN];
    const routeIsAbove = from[1] < y - gap;
    return [routeIsAbove && beside !== undefined ? beside : within(x - width / 2), above];
  }

  remove(): void {
    this.canvas.remove();
    this.words.remove();
  }
}
