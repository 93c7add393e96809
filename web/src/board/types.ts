/** What `web/page/board.py` hands the widget. Lengths are in squares. */

export type Point = [column: number, row: number];
/** The west side of a square, or else its north side. */
export type Edge = [column: number, row: number, west: boolean];
export type Box = [left: number, top: number, right: number, bottom: number];

export interface Look {
  ceiling: string;
  width: string;
  elevation: string;
  level: number;
  /** From 0 under the open sky to 1 under no headroom at all. */
  gloom: number;
  /** How much of the square the passage leaves open. */
  gap: number;
  rubble: boolean;
  water: boolean;
  /** From 0 for calm water to 2 for stormy. */
  current: number;
  /** Solid to all but burrowers. */
  earth: boolean;
  fog: boolean;
  stairs: Point | null;
}

export interface Door {
  edges: Edge[];
  kind: "door" | "portcullis" | "window";
  open: boolean;
  secret: boolean;
  locked: boolean;
}

export interface Terrain {
  rows: string[];
  legend: Record<string, Look>;
  walls: Edge[];
  obstacles: Edge[];
  doors: Door[];
  notes: [column: number, row: number, text: string][];
  /** Where A1 has gone as the map grew left and up. */
  origin: Point;
  /** The walls that an imported map was measured from. */
  lines?: [x0: number, y0: number, x1: number, y1: number][];
  backdrop?: { id: string; left: number; top: number; width: number; height: number } | null;
}

export interface Token {
  name: string;
  initials: string;
  side: "party" | "foes" | "other";
  squares: Point[];
  prone: boolean;
  down: boolean;
  hidden: boolean;
  acted: boolean;
  height: string;
}

export interface Range {
  /** `going` counts through free, hampered, crawl and check. */
  cells: [column: number, row: number, secondMove: boolean, going: number][];
  threatened: Point[];
}

export interface Route {
  points: Point[];
  /** Null for a way that is too long for this turn. */
  end: Point[] | null;
  label: string;
  provokes: Point[];
}

/** What a drag draws. With no kind, it moves the view. */
export interface Pen {
  kind: "" | "box" | "path" | "edges";
  across: number;
  anchor: Point | null;
  selection: Box | null;
  /** Set while a picture's grid is being lined up. */
  marks?: Point[];
}

/** Each part has its `words` for the legend. */
export interface Shading {
  /** `runs` are each a column, a row and a length. */
  layers: { words: string; style: string; runs: number[] }[];
  tags: { at: Point; text: string; words: string; colour: Colour }[];
  trails: { points: Point[]; words: string; colour: Colour; dashed: boolean }[];
}
type Colour = "ink" | "bad" | "near" | "party" | "foes" | "other";

export interface Pieces {
  shading?: Shading | null;
  /** Null in Play mode. */
  pen: Pen | null;
  tokens: Token[];
  selected?: string | null;
  range: Range | null;
  route: Route | null;
  target: Point | null;
}

/** The tokens are left out while they stay the same. */
export type NewPieces = Omit<Pieces, "tokens"> & Partial<Pieces>;

/** The squares in view, and the pixels to a square. */
export interface Viewport {
  left: number;
  top: number;
  right: number;
  bottom: number;
  scale: number;
}
