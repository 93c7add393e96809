/** Rectangles of squares, for a camera to show. */

import type { DrawnMap, Point } from "../wire";
import type { Box } from "./types";

export function boxOf(squares: Point[]): Box | undefined {
  if (!squares.length) return undefined;
  return squares.reduce<Box>(
    ([left, top, right, bottom], [x, y]) => [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x + 1),
      Math.max(bottom, y + 1),
    ],
    [Infinity, Infinity, -Infinity, -Infinity],
  );
}

export const grown = ([left, top, right, bottom]: Box, by: number): Box => [
  left - by,
  top - by,
  right + by,
  bottom + by,
];

/** Squares keep their names, so what the party knows may lie far from A1. */
export function knownPart({ rows, legend }: DrawnMap): Box | undefined {
  return boxOf(rows.flatMap((row, y) => [...row].flatMap((symbol, x): Point[] => (legend[symbol] ? [[x, y]] : []))));
}
