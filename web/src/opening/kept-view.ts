/** The last view, kept for the next visit. It has a database of its own, since losing it loses nothing. */

import { type IDBPDatabase, openDB } from "idb";
import type { Outlook } from "../board/types";
import { element } from "../dom";
import { OWN_VERSION } from "../own-version";
import type { Basis, DrawnMap } from "../wire";
import { noteScreen } from "./last-screen";
import type { View, WholeView } from "./whole-view";

export interface KeptView {
  view: View;
  basis: Basis;
  outlook?: Outlook;
}

/** The terrain is apart, as JSON, because text is far quicker to store than a large map's many small arrays. */
interface Stored extends KeptView {
  version: string;
  terrain?: string;
}

const [STORE, KEY] = ["views", "last"];
const IDLE_MS = 1000;
let database: IDBPDatabase | undefined;

async function connected(): Promise<IDBPDatabase> {
  database ??= await openDB("elbowroom view", 1, {
    upgrade: (made) => made.createObjectStore(STORE),
    blocking: disconnect,
  });
  return database;
}

function disconnect(): undefined {
  database?.close();
  database = undefined;
}

/** Another version's is no use: its buttons and its board may mean other things. */
export async function readKeptView(): Promise<KeptView | undefined> {
  try {
    const kept: Stored | undefined = await (await connected()).get(STORE, KEY);
    if (kept?.version !== OWN_VERSION) return undefined;
    if (kept.view.board) kept.view.board.terrain = JSON.parse(kept.terrain ?? "");
    return kept;
  } catch {
    return disconnect();
  }
}

/** Starts at once if connected, since a closing page gets no later task. */
async function write(kept: Stored | undefined): Promise<void> {
  const writing = (database ?? (await connected())).transaction(STORE, "readwrite");
  const request = kept ? writing.store.put(kept, KEY) : writing.store.delete(KEY);
  writing.commit();
  await Promise.all([request, writing.done]);
}

/** Writes when the user has paused, and when the page is hidden, and so never as part of a tap. */
export class ViewKeeper {
  private timer?: number;
  private noted = "";
  private isPressed = false;
  private readonly terrains = new WeakMap<DrawnMap, string>();

  /** `basis` is null if the next visit will not come back to this view. */
  constructor(
    private readonly whole: WholeView,
    private readonly basis: () => Basis | null,
    private readonly outlook: () => Outlook | undefined,
  ) {
    document.addEventListener("visibilitychange", () => document.hidden && this.keep());
    // A tab that was hidden already has had its turn, and another may have been used since.
    addEventListener("pagehide", () => this.timer !== undefined && this.keep());
    for (const kind of ["pointerdown", "pointerup", "pointercancel", "wheel"]) {
      const moved = () => {
        this.isPressed = kind === "pointerdown";
        this.putOff();
      };
      addEventListener(kind, moved, { capture: true, passive: true });
    }
    // On a first visit nothing has been read, and a page that is closing has no time to make the database.
    connected().catch(disconnect);
    this.changed();
  }

  changed(): void {
    // A tab in the background only follows the one in use, whose view is the one to come back to.
    if (document.hidden) return;
    if (this.screen !== this.noted) this.noteScreen();
    this.putOff();
  }

  private get screen() {
    const { now } = this.whole;
    return now?.for_players ? "players" : (now?.screen ?? "ruling");
  }

  private noteScreen(): void {
    this.noted = this.screen;
    noteScreen(this.screen);
  }

  private putOff(): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.isPressed || this.keep(), IDLE_MS);
  }

  private keep(): void {
    const start = performance.now();
    clearTimeout(this.timer);
    this.timer = undefined;
    this.noteScreen();
    // A view that cannot be written is not missed, and an older one is shown only if its basis still holds.
    write(this.record()).catch(disconnect);
    performance.measure("keep", { start });
    performance.clearMeasures("keep");
  }

  private record(): Stored | undefined {
    const [shown, answer] = [this.whole.now, this.basis()];
    if (!shown || !answer) return undefined;
    const { reopened, ...basis } = answer;
    const now = reopened
      ? { ...shown, regions: { ...shown.regions, ...reopened.regions }, board: { ...shown.board, ...reopened.board } }
      : shown;
    const showing = `.masthead, #${now.board ? "map" : now.screen}`;
    const regions = Object.entries(now.regions).filter(([id]) => element(`#${id}`, HTMLElement).closest(showing));
    const view: View = {
      screen: now.screen,
      for_players: now.for_players,
      regions: Object.fromEntries(regions),
      board: now.board && { ...now.board, terrain: undefined },
      dialog: false,
      spoken: "",
    };
    const terrain = now.board?.terrain;
    if (terrain && !this.terrains.has(terrain)) this.terrains.set(terrain, JSON.stringify(terrain));
    const outlook = now.board ? this.outlook() : undefined;
    return { version: OWN_VERSION, view, basis, outlook, terrain: terrain && this.terrains.get(terrain) };
  }
}
