/** What is on a token: its silhouette and its mark, both of which Python chooses. */

import type { Token } from "../wire";
import { type Context, fill, font, inPixels, type Palette, stroke } from "./pens";

/** The side of a silhouette's box, and the width of its lines. */
const [SIDE, LINE_WIDTH] = [24, 1.8];
/** These are the pixels across a token. */
const [LEAST_PICTURED, LEAST_WITH_BOTH] = [10, 22];
const silhouettes = new Map<string, [solid: Path2D, lines: Path2D]>();

export function learnSilhouettes(paths: Record<string, [string, string]>): void {
  for (const [name, [solid, lines]] of Object.entries(paths)) {
    if (!silhouettes.has(name)) silhouettes.set(name, [new Path2D(solid), new Path2D(lines)]);
  }
}

export function colourOf(token: Token, palette: Palette): string {
  return palette[token.colour as keyof Palette];
}

/** A small token has room for one thing: a mark that tells it from its fellows, or else its silhouette. */
export function drawFace(context: Context, palette: Palette, token: Token, scale: number): void {
  const across = token.room * scale;
  if (across < LEAST_PICTURED) return;
  const ink = token.down ? palette.ink : token.hidden ? colourOf(token, palette) : palette["on-token"];
  const isNumbered = /\d/.test(token.mark);
  const isOnlyMarked = across < LEAST_WITH_BOTH && (token.side === "party" || (isNumbered && across < 16));
  inPixels(context, token.heart, scale, () => {
    context.fillStyle = ink;
    if (isOnlyMarked) {
      context.font = font(Math.max(9, across * 0.6));
      context.fillText(across < 14 && !isNumbered ? ([...token.mark][0] ?? "") : token.mark, 0, 0.5, across);
    } else drawSilhouette(context, token, across * (token.side === "party" ? 0.68 : 0.78), ink);
    context.fillStyle = ink;
    if (token.prone) context.fillRect(-across * 0.3, across * 0.36, across * 0.6, Math.max(1.5, across * 0.07));
    if (token.down) context.fillRect(-across * 0.5, -across * 0.04, across, Math.max(1.5, across * 0.08));
    if (!isOnlyMarked && (isNumbered || across >= LEAST_WITH_BOTH)) drawMark(context, palette, token, across);
  });
}

function drawSilhouette(context: Context, token: Token, pixels: number, ink: string): void {
  const [solid, lines] = silhouettes.get(token.silhouette) ?? [];
  if (!solid || !lines) return;
  context.save();
  context.translate(-pixels * 0.03, -pixels * 0.06);
  if (token.prone) context.rotate(-Math.PI / 2);
  context.scale(pixels / SIDE, pixels / SIDE);
  context.translate(-SIDE / 2, -SIDE / 2);
  context.fill(solid, "evenodd");
  stroke(context, lines, ink, LINE_WIDTH);
  context.restore();
}

/** On a plate at the bottom right corner. */
function drawMark(context: Context, palette: Palette, token: Token, across: number): void {
  const pixels = Math.min(Math.max(across * 0.33, 10), 17);
  context.font = font(pixels);
  const [width, height] = [
    Math.max(context.measureText(token.mark).width + pixels * 0.4, pixels * 1.05),
    pixels * 1.05,
  ];
  const corner = across / 2 + pixels * 0.3;
  const plate = new Path2D();
  plate.roundRect(corner - width, corner - height, width, height, height / 2.5);
  fill(context, plate, palette.floor);
  stroke(context, plate, colourOf(token, palette), 1);
  context.fillStyle = palette.ink;
  context.fillText(token.mark, corner - width / 2, corner - height / 2 + 0.5);
}
