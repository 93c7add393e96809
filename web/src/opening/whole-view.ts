/** Python sends only what has changed. This adds it up into one update, which draws everything on a blank page. */

import type { BoardChanges, Update } from "../wire";

export type View = Pick<Update, "screen" | "for_players" | "regions" | "board" | "dialog" | "spoken">;

export class WholeView {
  now?: Update;
  /** It outlasts a visit to a screen with no board, as the board's own memory does. */
  private board?: BoardChanges;

  add(update: Update): void {
    const before = this.now;
    if (update.board) this.board = { ...this.board, ...update.board };
    this.now = {
      ...update,
      regions: { ...before?.regions, ...update.regions },
      board: (update.board && this.board) ?? null,
      notice: update.notice ?? ((update.quiet && before?.notice) || null),
      effects: [],
      transactions: [],
    };
  }
}
