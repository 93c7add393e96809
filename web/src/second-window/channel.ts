/** What passes between a game master's tabs and the second windows of the same browser. */

import type { Showing } from "../wire";

/** A window calls this often, and every tab answers. Tabs keep no timer, since a hidden tab's are slowed. */
export const CALL_MS = 1000;

export type FromWindow =
  /** `needsAll` until it has been sent the whole picture by the game that it follows. */
  { type: "call"; window: string; follows: string | null; needsAll: boolean } | { type: "leaving"; window: string };

export type FromGame = { game: string } & (
  | { type: "answer"; version: string; usedAt: number }
  | { type: "claim" }
  | { type: "gone" }
  | { type: "picture"; id: string; base64: string }
  | { type: "showing"; showing: Showing; whole: boolean }
);

/** `site` is the address of the game master's page, since one host may have several copies. */
export const channelOf = (site: URL) => new BroadcastChannel(`elbowroom second window ${site.pathname}`);

export const newName = () => Math.random().toString(36).slice(2);

/** What this tab kept as it was last unloaded. It is not there meanwhile, so a duplicate of the tab has none. */
export function keptOverReload(key: string, current: () => string | null): string | null {
  try {
    const storage = sessionStorage;
    const kept = storage.getItem(key);
    storage.removeItem(key);
    addEventListener("pagehide", () => storage.setItem(key, current() ?? ""));
    addEventListener("pageshow", () => storage.removeItem(key));
    return kept || null;
  } catch {
    // Storage is blocked, so a reload is a new start.
    return null;
  }
}
