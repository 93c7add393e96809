/** The key under the map, drawn by the same code as the map. */

import type { DrawnDoor, DrawnMap, DrawnRange, Look, Point, Shading } from "../wire";
import { Squares } from "./chunk";
import { Floor } from "./floor";
import { drawArrow } from "./labels";
import type { Context, Palette } from "./pens";
import { RangeOverlay } from "./range";
import { ShadingOverlay } from "./shading";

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
  ceiling: "",
  width: "",
  elevation: "",
  level: 0,
  gloom: 0,
  gap: 1,
  rubble: false,
  water: false,
  current: 0,
  earth: false,
  fog: false,
  stairs: null,
};

export function drawLegend(list: HTMLElement, palette: Palette, ofRange: boolean, shading?: Shading | null): void {
  const view = { left: 0, top: 0, right: 3, bottom: 3, scale: SWATCH };

  const range = (marks: Partial<DrawnRange>) => (context: Context) => {
    const overlay = new RangeOverlay({ cells: [], threatened: [], ...marks }, []);
    overlay.drawFill(context, palette);
    overlay.drawMarks(context, palette, SWATCH);
  };
  const arrow = (kind: string) => (context: Context) => {
    context.scale(1 / 14, 1 / 14);
    drawArrow(context, kind, 7, 7, palette.ink);
  };
  const ground =
    (look: Partial<Look>, doors: DrawnDoor[] = []) =>
    (context: Context) => {
      const terrain: DrawnMap = {
        rows: ["...", "...", "..."],
        legend: { ".": { ...PLAIN, ...look } },
        walls: [],
        obstacles: [],
        notes: [],
        origin: [0, 0],
        lines: [],
        backdrop: null,
        doors,
      };
      const floor = new Floor(new Squares(terrain), palette);
      context.translate(-1, doors.length ? -0.5 : -1);
      floor.drawGround(context, view);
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

  const entries: [string, (context: Context) => void][] = ofShading.size
    ? [...ofShading]
    : ofRange
      ? Object.entries(RANGE_KEY).map(([words, marks]) => [words, range(marks)])
      : [
          ["Ceiling", arrow("ceiling")],
          ["Width", arrow("width")],
          ["Floor level", arrow("elevation")],
          ["Earth", ground({ earth: true })],
          ["Rubble", ground({ rubble: true })],
          ["Water", ground({ water: true })],
          ["Door", ground({}, [{ edges: [[1, 1, false]], kind: "door", open: false, secret: false, locked: false }])],
        ];
  list.replaceChildren(
    ...entries.map(([words, draw]) => {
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
