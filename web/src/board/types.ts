/** The widget's own types. What Python hands it is in `../wire.ts`. */

import type { Overlay, Point, Token } from "../wire";

export type Box = [left: number, top: number, right: number, bottom: number];

/** All that is drawn over the map. */
export interface Pieces extends Overlay {
  tokens: Token[];
}

/** The squares in view, and the pixels to a square. */
export interface Viewport {
  left: number;
  top: number;
  right: number;
  bottom: number;
  scale: number;
}

/** Where the camera is, for a window of any size: the point in the middle, and the pixels to a square. */
export interface Outlook {
  middle: Point;
  scale: number;
}
