/** What is on screen until Python is ready: the kept view, or the first view that the build wrote into the page. */

import { addressedScreen, addressIsALink } from "../address";
import type { Board } from "../board/board";
import { element, isFramed } from "../dom";
import { isUnfinished } from "../starting";
import { render } from "../view";
import type { Basis, BoardChanges } from "../wire";
import { type KeptView, readKeptView } from "./kept-view";
import { lastScreen } from "./last-screen";
import type { View } from "./whole-view";

/** What a visit would start from: the bookmark, and the head of every record. */
export type Stock = [bookmark: string, heads: Record<string, string>];

const root = document.documentElement;

function firstView(): KeptView {
  const regions = Object.fromEntries([...document.querySelectorAll("[data-first]")].map(({ id }) => [id, ""]));
  return {
    view: { screen: "ruling", for_players: false, regions, board: null, dialog: false, spoken: "" },
    basis: { bookmark: "", prefixes: ["scene/"], heads: {} },
  };
}

function holds({ bookmark, prefixes, heads }: Basis, [storedBookmark, storedHeads]: Stock): boolean {
  const keys = Object.keys(storedHeads).filter((key) => prefixes.some((prefix) => key.startsWith(prefix)));
  const isAsItWas = keys.length === Object.keys(heads).length && keys.every((key) => heads[key] === storedHeads[key]);
  return bookmark === storedBookmark && isAsItWas;
}

/** Any address but a link leads the players to their own view. */
function suitsTheAddress(view: View): boolean {
  if (isFramed() || addressIsALink()) return false;
  return view.for_players || (view.screen === addressedScreen() && !/^#\/\w+\//.test(location.hash));
}

/** With no Python to draw or drag for, one finger pans. */
function forPanning(board: BoardChanges): BoardChanges {
  const { pen } = board.overlay;
  const overlay = { ...board.overlay, pen: pen && { ...pen, kind: null }, draggable: undefined, group: undefined };
  return { ...board, overlay, camera_resets: Number.NaN };
}

export class EarlyView {
  private kept: KeptView | undefined = firstView();
  private isChecked = false;

  constructor(private readonly board: Board) {}

  get view(): View | undefined {
    return this.kept?.view;
  }

  /** Shows whichever view the store bears out. */
  async open(stock: Promise<Stock>): Promise<void> {
    const mayReturn = lastScreen() && !isFramed() && !isUnfinished();
    const [kept, stored] = await Promise.all([mayReturn ? readKeptView() : undefined, stock]);
    // Python was quicker.
    if (this.isChecked) return;
    try {
      if (kept && suitsTheAddress(kept.view) && holds(kept.basis, stored)) this.draw(kept);
      this.check(stored);
    } catch {
      // The record is damaged, and the visit goes on without it.
      this.withdraw();
    }
  }

  /** Takes the view away if the store has changed under it. */
  check(stock: Stock): void {
    this.isChecked = true;
    if (this.kept && !holds(this.kept.basis, stock)) this.withdraw();
    this.followAddress();
  }

  followAddress(): void {
    if (!this.isChecked && !("early" in root.dataset)) return;
    const { view } = this;
    const isShown = !!view && suitsTheAddress(view);
    root.toggleAttribute("data-early", isShown);
    if (isShown) root.dataset.screen = view.screen;
  }

  /** Draws Python's view in its place. On the same map, the camera stays where the user has it. */
  giveWayTo(live: View): void {
    const [early, outlook] = [this.view, this.board.outlook];
    const emptied = Object.fromEntries(Object.keys(early?.regions ?? {}).map((id) => [id, ""]));
    this.kept = undefined;
    root.removeAttribute("data-early");
    render({ ...live, regions: { ...emptied, ...live.regions } }, this.board);
    if (early?.board && live.board && early.for_players === live.for_players) this.board.outlook = outlook;
  }

  private draw(kept: KeptView): void {
    this.withdraw();
    this.kept = kept;
    const { view, outlook } = kept;
    // The camera can fit only a board that is laid out.
    root.toggleAttribute("data-early", true);
    render({ ...view, board: view.board && forPanning(view.board) }, this.board);
    if (view.board) this.board.outlook = outlook;
  }

  private withdraw(): void {
    const regions = Object.keys(this.view?.regions ?? {});
    this.kept = undefined;
    root.removeAttribute("data-early");
    for (const id of regions) element(`#${id}`, HTMLElement).replaceChildren();
  }
}
