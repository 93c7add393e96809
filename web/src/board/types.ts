/** What `web/page/board.py` hands the widget. Lengths are in squares. */

export type Point = [column: number, row: number];
/** The west side of a square, or else its north side. */
export type Edge = [column: number, row: number, west: boolean];

export interface Look {
  ceiling: string;
  width: string;
  elevation: string;
  /** From 0 under the open sky to 1 under no headroom at all. */
  gloom: number;
  /** How much of the square the passage leaves open. */
  gap: number;
  rubble: boolean;
  water: boolean;
  fog: boolean;
  stairs: Point | null;
}

export interface Door {
  edges: Edge[];
  kind: "door" | "portcullis" | "window";
  open: boolean;
  secret: boolean;
}

export interface Terrain {
  rows: string[];
  legend: Record<string, Look>;
  walls: Edge[];
  obstacles: Edge[];
  doors: Door[];
  notes: Point[];
}

export interface Token {
  name: string;
  initials: string;
  side: "party" | "foes" | "other";
  squares: Point[];
  prone: boolean;
  selected: boolean;
}

/** One letter a square: `a` to `d` are free, hampered, crawl and check in one move, `e` to `h` in more. */
export interface Range {
  origin: Point;
  width: number;
  cells: string;
}

export interface Route {
  points: Point[];
  /** Null for a way that is too long for this turn. */
  end: Point[] | null;
  label: string;
}

export interface Pieces {
  tokens: Token[];
  range: Range | null;
  route: Route | null;
  target: Point | null;
}

/** The squares in view, and the pixels to a square. */
export interface Viewport {
  left: number;
  top: number;
  right: number;
  bottom: number;
  scale: number;
}
