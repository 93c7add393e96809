// Generated from web/page by `make format`. Do not edit: `make lint` fails if the two differ.

export type Screen = "ruling" | "map" | "plan" | "rules" | "broken";

export type Point = [number, number];

/** Where a move can end. A cell is a column, a row, whether it takes a second move, and a `Going`. */
export interface DrawnRange {
  cells: [number, number, boolean, number][];
  threatened: Point[];
}

/** A line from the mover. `end` is its body there, or None for a way that is too long for this turn. */
export interface DrawnRoute {
  points: Point[];
  end: Point[] | null;
  label: string;
  provokes: Point[];
  checks: Point[];
}

/** The way of the creature with that id in a march, and its body at the `end`. */
export interface DrawnMarcher {
  id: number;
  points: Point[];
  end: Point[];
}

/** From one corner of the grid to another. `cover` is what it meets: "none", "soft", or more. */
export interface Sightline {
  start: Point;
  end: Point;
  cover: string;
}

/** A chosen foe's squares, the lines that decided its cover, and the squares to strike it from. */
export interface DrawnAim {
  foe: Point[];
  lines: Sightline[];
  strikes: Point[];
  flanks: Point[];
  best: Point[];
}

/** What a drag draws. With no kind, it moves the view. It has `marks` while a picture's grid is being lined up. */
export interface Pen {
  kind: "box" | "path" | "edges" | "point" | null;
  across: number;
  anchor: Point | null;
  selection: [number, number, number, number] | null;
  marks?: Point[];
}

/** Squares of one style. `runs` are each a column, a row and a length. */
export interface Shade {
  words: string;
  style: string;
  runs: number[];
}

/** A lettered mark. */
export interface Tag {
  at: Point;
  text: string;
  words: string;
  colour: "ink" | "bad" | "near" | "party" | "foes" | "other";
}

/** The line of a journey. */
export interface Trail {
  points: Point[];
  words: string;
  colour: "ink" | "bad" | "near" | "party" | "foes" | "other";
  dashed: boolean;
}

/** The Tactics screen's overlay. Each part has its `words` for the legend. */
export interface Shading {
  layers: Shade[];
  tags: Tag[];
  trails: Trail[];
}

export type DrawnEdge = [number, number, boolean];

/** The area being placed, with the ids of those in it. A `ruler` is its two squares and its label. */
export interface DrawnArea {
  squares: Point[];
  edges: DrawnEdge[];
  origin: Point | null;
  caught: number[];
  covered: number[];
  ruler: [Point, Point, string] | null;
}

/** The ids of several that are selected, and the first corner of a box. With it, a drag draws a box. */
export interface DrawnGroup {
  ids: number[];
  anchor: Point | null;
}

/** All that is drawn over the map but the tokens. `selected` is a creature's id. A `pen` makes drags draw. */
export interface Overlay {
  selected?: number | null;
  range?: DrawnRange | null;
  frames_range?: boolean;
  fits_floor?: boolean;
  shows_newcomers?: boolean;
  route?: DrawnRoute | null;
  file?: DrawnMarcher[];
  aim?: DrawnAim | null;
  target?: Point | null;
  pen?: Pen | null;
  shading?: Shading | null;
  area?: DrawnArea;
  group?: DrawnGroup;
  draggable?: "any" | number[];
}

export type Depth = "shallow" | "deep" | "flooded";

/** How one kind of square is drawn. `ceiling` tells one height of it from another. */
export interface Look {
  ceiling: number | null;
  dashes: number;
  balance: boolean;
  level: number;
  gloom: number;
  gap: number;
  rubble: boolean;
  water: Depth | null;
  current: number;
  earth: boolean;
  fog: boolean;
  stairs: Point | null;
}

export type DoorKind = "door" | "portcullis" | "window" | "arrow slit";

/** A door, portcullis, window or arrow slit, on one edge or several. */
export interface DrawnDoor {
  edges: DrawnEdge[];
  kind: DoorKind;
  open: boolean;
  secret: boolean;
  locked: boolean;
}

/** Where the picture that the browser holds under `id` lies. */
export interface DrawnBackdrop {
  id: string;
  left: number;
  top: number;
  width: number;
  height: number;
}

export type AreaKind = "hampering" | "grease" | "web" | "fog" | "solid fog" | "wall";

/** An area that lasts. Its `label` is written over the square `at`. */
export interface DrawnLastingArea {
  kind: AreaKind;
  squares: Point[];
  edges: DrawnEdge[];
  at: Point;
  label: string;
}

/** A passage's measures, each after its sign, and the spots where they may go. See `draw/passage_labels.py`. */
export interface DrawnLabel {
  lines: [string, string][];
  spots: [number, number, number, number][];
}

/** `breadths` has an "n" for each narrow square. `signs` has the SVG path of each kind of measure. */
export interface DrawnLabels {
  passages: DrawnLabel[];
  breadths: string[];
  signs: { [key: string]: string };
}

/** A covered pit or a trap. See `TrapSign` in `draw/traps.py`. */
export interface DrawnTrap {
  outline: string;
  marks: string;
  is_unknown: boolean;
  words: string;
  squares: Point[];
}

/** The map. `origin` is where A1 has gone as it grew, and `lines` are the walls that it was measured from. */
export interface DrawnMap {
  rows: string[];
  legend: { [key: string]: Look };
  walls: DrawnEdge[];
  obstacles: DrawnEdge[];
  doors: DrawnDoor[];
  notes: [number, number, string][];
  origin: Point;
  lines: [number, number, number, number][];
  backdrop: DrawnBackdrop | null;
  areas?: DrawnLastingArea[];
  labels?: DrawnLabels;
  traps?: DrawnTrap[];
  trap_key?: DrawnTrap[];
  open_ends?: DrawnEdge[];
}

/** A creature on the map. `height` is the tag under one that is off the floor. See `draw/tokens.py` for the rest. */
export interface Token {
  id: number;
  mark: string;
  silhouette: string;
  colour: string;
  heart: Point;
  room: number;
  size: number;
  shift: Point;
  side: "party" | "foes" | "other";
  squares: Point[];
  prone: boolean;
  down: boolean;
  hidden: boolean;
  conditions: string[];
  acted: boolean;
  on_the_ceiling: boolean;
  height: string;
}

/** The party's squares, as a bit mask in hexadecimal for each row that has any, and the ids that it does not see. */
export interface DrawnFog {
  in_sight: { [key: string]: string };
  remembered: { [key: string]: string };
  unseen: number[];
}

/** The terrain and tokens are left out while they stay the same. When `camera_resets` changes, the view refits. */
export interface BoardChanges {
  camera_resets: number;
  overlay: Overlay;
  terrain?: DrawnMap;
  tokens?: Token[];
  fog?: DrawnFog | null;
  silhouettes?: { [key: string]: [string, string] };
}

/** A message. Good news fades unless it `lingers`. */
export interface Notice {
  type: "Notice";
  text: string;
  bad: boolean;
  lingers: boolean;
}

/** Hand the user a file. If its name ends in `.png`, the text is SVG for the browser to rasterise. */
export interface Download {
  type: "Download";
  name: string;
  text: string;
}

export type Call = [action: string, arguments: unknown[]];

/** Read a record's text from the store, and give it to `reader` as the last argument. */
export interface Fetch {
  type: "Fetch";
  key: string;
  reader: Call;
}

/** Paint, hear any taps, and make this call, which does the next slice of some long work. */
export interface Continue {
  type: "Continue";
  call: Call;
}

/** Open the browser's print dialog on what is in the `paper` region. */
export interface Print {
  type: "Print";
}

/** Open an address in a new tab, or make the call if that is not allowed. */
export interface OpenTab {
  type: "OpenTab";
  address: string;
  if_blocked: Call;
}

/** Open the window for a television, or take over one that follows another tab. */
export interface OpenSecondWindow {
  type: "OpenSecondWindow";
}

/** An entry of the browser's store. Heads are small and are all read together. */
export interface Record {
  type: "Record";
  key: string;
  head: string;
  text: string | null;
  picture: string;
}

/** Make a backup of the store, and of these records that it has not taken. */
export interface BackUp {
  type: "BackUp";
  unwritten: Record[];
}

/** Stop making or restoring a backup. */
export interface StopTransfer {
  type: "StopTransfer";
}

export type Effect = Download | Fetch | Continue | Print | OpenTab | OpenSecondWindow | BackUp | StopTransfer;

/** A write to the store, of which all happens or none. */
export interface Transaction {
  type: "Transaction";
  ticket: number;
  put: Record | null;
  deletes: [string, string][];
}

/** What dropping a dragged token would do. It is drawn in place of the overlay's, and `html` by the finger. */
export interface Glimpse {
  route: DrawnRoute | null;
  target: Point | null;
  html: string;
}

/** The outcome of one action. `regions` has the HTML of each that changed, by the id of its element. */
export interface Update {
  screen: Screen;
  for_players: boolean;
  regions: { [key: string]: string };
  board: BoardChanges | null;
  dialog: boolean;
  notice: Notice | null;
  spoken: string;
  effects: Effect[];
  transactions: Transaction[];
  quiet: boolean;
  fault: boolean;
  glimpse?: Glimpse;
}

/** What follows from a transaction's end: what to try again, and whether anything refused is still unwritten. */
export interface Settled {
  transactions: Transaction[];
  behind: boolean;
}

/** How the map will differ from what is showing, when the next visit opens it with no tool in hand. */
export interface Reopened {
  regions: { [key: string]: string };
  board: BoardChanges;
}

/** What a view rests on: the bookmark, and the head of every record whose key has one of the `prefixes`. */
export interface Basis {
  bookmark: string;
  prefixes: string[];
  heads: { [key: string]: string };
  reopened?: Reopened;
}

export type Square = [column: number, row: number];

export type Grip = [start: Square, end: Square];

export type BroadcastRequest = [whole: boolean, anew: boolean, grip: Grip | null];

/** Whose turn it is in a fight. There is no `id` if nobody can act. */
export interface ShownTurn {
  round: number;
  id: number | null;
  name: string;
}

/** A message to the second window. It is `paused` while the game master prepares, and may then have no board. */
export interface Showing {
  board?: BoardChanges;
  turn: ShownTurn | null;
  paused: boolean;
}

/** What to send the second window, if anything, and whether to ask again for the rest of some long work. */
export interface Broadcast {
  showing: Showing | null;
  has_more: boolean;
}

export type Picture = [id: string, width: number, height: number];

export type Handover = "downloaded" | "shared" | "declined" | "unconfirmed";

export type Catalog = [heads: { [key: string]: string }, persistent: boolean, readable: boolean];

export type Visit = [screen: Screen, site: string, embedded: boolean, wary: boolean];

export type Direction = "north" | "east" | "south" | "west";

export type Tap = [x: number, y: number, side: Direction | null];

export const SCREENS: Screen[] = ["ruling", "map", "plan", "rules", "broken"];

/** The arguments of each action that a script sends. */

export interface Actions {
  "imports.check_file": [name: string, size: number];
  "imports.open_file": [name: string, picture_id: string, content: Uint8Array];
  "imports.open_picture": [name: string, picture: Picture];
  "imports.open_text": [text: string];
  "library.backed_up": [how: Handover, damaged: number];
  "library.backup_restored": [keys: string[], unreadable: number, stopped: string];
  "library.begin_restoring": [];
  "library.download_scene": [];
  "library.end_transfer": [];
  "library.fetch_failed": [cause: string];
  "library.hear_news": [catalog: Catalog];
  "library.report_progress": [progress: number];
  "library.resume": [visit: Visit, catalog: Catalog, stored_bookmark: string];
  "library.resume_turn": [];
  "library.try_saving": [];
  "map.box_members": [corners: Square[]];
  "map.drag_area": [start: Tap, now: Tap];
  "map.end_turn": [];
  "map.redo": [];
  "map.stroke": [path: Square[]];
  "map.stroke_area": [path: Square[]];
  "map.undo": [];
  "sharing.lay_out_page": [];
  "sharing.open_link": [link: string];
  "shell.begin_typing": [];
  "shell.close_dialog": [];
  "shell.drag": [grip: Grip];
  "shell.drop": [grip: Grip];
  "shell.escape": [];
  "shell.lift": [square: Square];
  "shell.point": [square: Square];
  "shell.show": [screen: Screen];
  "shell.tap": [tap: Tap];
}
