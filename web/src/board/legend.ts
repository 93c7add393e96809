/** The key under the map, drawn by the same code as the map. */

import type { DrawnAim, DrawnDoor, DrawnEdge, DrawnMap, DrawnRange, Look, Point, Shading } from "../wire";
import { aimKey, drawSightlines, drawVantages } from "./aim";
import { Squares } from "./chunk";
import { Floor } from "./floor";
import type { FogLayer } from "./fog";
import { type Context, type Palette, stroke } from "./pens";
import { RangeOverlay } from "./range";
import { ShadingOverlay } from "./shading";
import { drawTraps } from "./traps";

const SWATCH = 18;
const RANGE_KEY: Record<string, Partial<DrawnRange>> = {
  "One move": { cells: [[0, 0, false, 0]] },
  Two: { cells: [[0, 0, true, 0]] },
  Hampered: { cells: [[0, 0, false, 1]] },
  Crawl: { cells: [[0, 0, false, 2]] },
  Check: { cells: [[0, 0, false, 3]] },
  Threatened: { threatened: [[0, 0]] },
};
const PLAIN: Look = {
  ceiling: null,
  dashes: 0,
  balance: false,
  level: 0,
  gloom: 0,
  gap: 1,
  rubble: false,
  water: null,
  current: 0,
  earth: false,
  fog: false,
  stairs: null,
};
/** These and the kinds of ground are listed only if the map has them. */
const MEASURE_KEY: [words: string, kind: string][] = [
  ["Ceiling", "ceiling"],
  ["Width", "width"],
  ["Floor level", "elevation"],
];
const GROUND_KEY: [words: string, sample: Partial<Look>, has: (look: Look) => boolean][] = [
  ["Under 6′", { gloom: 0.65, dashes: 3 }, (look) => look.dashes === 3],
  ["Under 3′", { gloom: 0.85, dashes: 5 }, (look) => look.dashes === 5],
  ["Earth", { earth: true }, (look) => look.earth],
  ["Rubble", { rubble: true }, (look) => look.rubble],
  ["Shallows", { water: "shallow" }, (look) => look.water === "shallow"],
  ["Deep water", { water: "deep" }, (look) => look.water === "deep"],
  ["Flooded", { water: "flooded" }, (look) => look.water === "flooded"],
  ["Balance", { balance: true }, (look) => look.balance],
];
const DOOR_KEY: [words: string, kind: DrawnDoor["kind"]][] = [
  ["Door", "door"],
  ["Portcullis", "portcullis"],
  ["Window", "window"],
  ["Arrow slit", "arrow slit"],
];
type Entry = [words: string, draw: (context: Context) => void];

/** It explains the shading if there is any, or else the range, or else the map. */
export function drawLegend(
  list: HTMLElement,
  palette: Palette,
  map: DrawnMap | undefined,
  ofRange: boolean,
  shading?: Shading | null,
  aim?: DrawnAim | null,
  fog?: FogLayer,
): void {
  const looks = Object.values(map?.legend ?? {});
  const measures = new Set(map?.labels?.passages.flatMap(({ lines }) => lines.map(([kind]) => kind)));
  const view = { left: 0, top: 0, right: 3, bottom: 3, scale: SWATCH };

  const range = (marks: Partial<DrawnRange>) => (context: Context) => {
    const overlay = new RangeOverlay({ cells: [], threatened: [], ...marks }, []);
    overlay.drawFill(context, palette);
    overlay.drawMarks(context, palette, SWATCH);
  };
  const arrow = (kind: string) => (context: Context) => {
    context.scale(1 / 14, 1 / 14);
    context.translate(7, 7);
    stroke(context, new Path2D(map?.labels?.signs[kind]), palette.ink, 1.1);
  };
  const ground =
    (look: Partial<Look>, doors: DrawnDoor[] = [], middle = "...", ends: DrawnEdge[] = []) =>
    (context: Context) => {
      const terrain: DrawnMap = {
        rows: ["...", middle, "..."],
        legend: { ".": { ...PLAIN, ...look } },
        walls: [],
        obstacles: [],
        notes: [],
        origin: [0, 0],
        lines: [],
        backdrop: null,
        doors,
        open_ends: ends,
      };
      const floor = new Floor(new Squares(terrain), palette);
      context.translate(-1, doors.length ? -0.5 : -1);
      context.fillStyle = palette.rock;
      context.fillRect(0, 0, 3, 3);
      floor.drawGround(context, view);
      floor.drawJambs(context, view);
      floor.drawWalls(context, view);
    };

  const shaded = (part: Partial<Shading>) => (context: Context) => {
    const overlay = new ShadingOverlay({ layers: [], tags: [], trails: [], ...part }, palette);
    overlay.drawShades(context, SWATCH);
    overlay.drawTrails(context, SWATCH);
    overlay.drawTags(context, SWATCH);
  };
  const across: Point[] = [
    [0, 0.45],
    [1, 0.45],
  ];
  const ofShading = new Map([
    ...(shading?.layers ?? []).map(
      (layer) => [layer.words, shaded({ layers: [{ ...layer, runs: [0, 0, 1] }] })] as const,
    ),
    ...(shading?.trails ?? []).map(
      (trail) => [trail.words, shaded({ trails: [{ ...trail, points: across }] })] as const,
    ),
    ...(shading?.tags ?? []).map(
      (tag) =>
        [
          tag.words,
          shaded({
            tags: [{ ...tag, text: tag.text.replace(/^(\D)\d+|\d+/, (_, letter) => letter ?? "1"), at: [0.5, 0.5] }],
          }),
        ] as const,
    ),
  ]);

  const entries: Entry[] = ofShading.size
    ? [...ofShading]
    : ofRange
      ? Object.entries(RANGE_KEY).map(([words, marks]) => [words, range(marks)])
      : [
          ...(fog?.key(palette, SWATCH) ?? []),
          ["Rock", ground({}, [], ".#.")],
          ...(map?.open_ends?.length ? [["Unexplored", ground({}, [], ".#.", [[1, 1, true]])] as Entry] : []),
          ...MEASURE_KEY.filter(([, kind]) => measures.has(kind)).map(([words, kind]): Entry => [words, arrow(kind)]),
          ...GROUND_KEY.filter(([, , has]) => looks.some(has)).map(([words, sample]): Entry => [words, ground(sample)]),
          ...DOOR_KEY.filter(([, kind]) => map?.doors.some((door) => door.kind === kind)).map(
            ([words, kind]): Entry => [
              words,
              ground({}, [{ edges: [[1, 1, false]], kind, open: false, secret: false, locked: false }]),
            ],
          ),
          ...(map?.trap_key ?? []).map(
            (trap): Entry => [trap.words, (context) => drawTraps(context, palette, [trap], SWATCH)],
          ),
        ];
  const ofAim = (aim ? aimKey(aim) : []).map(
    ([words, part]): Entry => [
      words,
      (context) => {
        drawVantages(context, palette, part, SWATCH);
        drawSightlines(context, palette, part, SWATCH);
      },
    ],
  );
  // Beside a target's marks, there is room only for the range's two colours.
  const shown = ofAim.length ? [...entries.slice(0, 2), ...ofAim] : entries;
  list.replaceChildren(
    ...shown.map(([words, draw]) => {
      const size = Math.round(SWATCH * devicePixelRatio);
      const swatch = Object.assign(document.createElement("canvas"), { width: size, height: size });
      const context = swatch.getContext("2d") as Context;
      context.scale(size, size);
      draw(context);
      const item = document.createElement("li");
      item.append(swatch, words);
      return item;
    }),
  );
}
