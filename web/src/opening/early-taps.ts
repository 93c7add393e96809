/** What the user does before Python is ready. Each is carried out only if what it was made on is still what is live. */

import { grips } from "../board/drag";
import type { Send } from "../dispatch";
import { element } from "../dom";
import type { BoardChanges, Call, Point } from "../wire";
import type { View, WholeView } from "./whole-view";

interface EarlyTap {
  call: Call;
  /** The control that it was made on, as `describe` has it. */
  control?: string;
  /** Whether its meaning depends on what the board shows, as that of Move does. */
  restsOnTheBoard: boolean;
}

const OF_THE_BOARD = /^(map\.|shell\.(tap|point|escape)$)/;
const root = document.documentElement;

/** Ids are given afresh at each visit, so the same call may be about another creature. Its words tell them apart. */
function describe(control: HTMLElement): string {
  const { dataset, textContent, ariaLabel, ariaPressed } = control;
  const card = control.closest("article")?.getAttribute("aria-label");
  return JSON.stringify([dataset.do, dataset.args, textContent, ariaLabel, ariaPressed, card]);
}

const liveControls = () => new Set([...document.querySelectorAll<HTMLElement>("[data-do]:enabled")].map(describe));

/** The map, who stands where, and the tool in hand. */
function layoutOf({ terrain, tokens = [], overlay: { pen, area, group, file } }: BoardChanges): string {
  return JSON.stringify([terrain, tokens.map((token) => ({ ...token, id: 0 })), pen ?? null, area, group, file]);
}

/** Who is selected, and the move that a further tap would make. */
function planOf({ board, regions }: View): string {
  const { selected, target, route } = board?.overlay ?? {};
  const panel = Object.assign(document.createElement("template"), { innerHTML: target ? regions.panel : "" });
  const verdict = panel.content.querySelector(".verdict")?.textContent;
  const mover = board?.tokens?.findIndex(({ id }) => id === selected);
  return JSON.stringify([mover, target ?? null, route ?? null, verdict]);
}

function pointOf([action, [at]]: Call): Point | undefined {
  return action === "shell.tap" ? ((at as number[]).slice(0, 2).map(Math.floor) as Point) : undefined;
}

export class EarlyTaps {
  private taps: EarlyTap[] = [];

  /** Whether any was made on the early view, and not only on the address. */
  get areOnTheView(): boolean {
    return this.taps.some(({ control, restsOnTheBoard }) => control || restsOnTheBoard);
  }

  add(call: Call, control?: HTMLElement): void {
    const restsOnTheBoard = control ? !!control.closest("#panel") : OF_THE_BOARD.test(call[0]);
    const tap = { call, control: control && describe(control), restsOnTheBoard };
    if ((restsOnTheBoard || control?.closest("#map")) && this.repeats(tap)) return;
    this.taps.push(tap);
    if (!control && !restsOnTheBoard) return;
    element("#loading .tap-kept", HTMLElement).hidden = false;
    if (control?.matches("button")) control.toggleAttribute("data-waiting", true);
    // The cards answer the form as it was.
    const isAChange = control?.closest("#passage") || control?.matches("#ruling :not(button)");
    if (isAChange) root.toggleAttribute("data-outdated", true);
  }

  forget(isUnwanted: (call: Call) => boolean): void {
    this.taps = this.taps.filter(({ call }) => !isUnwanted(call));
  }

  /** Call it once Python's view is drawn. Returns whether all could be carried out. */
  carryOut(early: View | undefined, live: WholeView, send: Send): boolean {
    root.removeAttribute("data-outdated");
    const controls = this.areOnTheView ? liveControls() : new Set();
    const wasAsShown = this.areOnTheView && early && live.now && planOf(early) === planOf(live.now);
    const isLive = ({ call, control, restsOnTheBoard }: EarlyTap): boolean => {
      if ((control || restsOnTheBoard) && !early) return false;
      if (control && !controls.has(control)) return false;
      if (!restsOnTheBoard) return true;
      const { now } = live;
      if (!early?.board || !now?.board || layoutOf(early.board) !== layoutOf(now.board)) return false;
      const at = pointOf(call);
      if (!at) return planOf(early) === planOf(now);
      // With nobody selected, a tap on a creature can only select it.
      const selects =
        now.board.overlay.selected == null && grips({ tokens: now.board.tokens ?? [], draggable: "any" }, at);
      return wasAsShown || selects;
    };
    let areAllDone = true;
    for (const tap of this.taps.splice(0)) {
      if (isLive(tap)) send(tap.call);
      else areAllDone = false;
    }
    return areAllDone;
  }

  /** Someone who gets no answer taps again. On the map that would confirm a move unseen, or end two turns. */
  private repeats({ call, control }: EarlyTap): boolean {
    const last = this.taps.at(-1);
    const said = (one: Call) => JSON.stringify(pointOf(one) ?? one);
    return !!last && last.control === control && said(last.call) === said(call);
  }
}
