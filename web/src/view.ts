/** Puts what Python says on the page. */

import { Idiomorph } from "idiomorph";
import type { Board } from "./board/board";
import { element, facesThePlayers } from "./dom";
import { keepFocus } from "./focus";
import type { View } from "./opening/whole-view";

const dialog = element("dialog", HTMLDialogElement);
const panel = element("#panel", HTMLElement);
let lastVerdict = "";

export function render(update: View, board: Board): void {
  const focused = document.activeElement;
  const titleBefore = dialog.querySelector("[id='dialog/title']");
  if (update.for_players !== facesThePlayers()) {
    element("#spoken", HTMLElement).textContent = "";
    document.documentElement.toggleAttribute("data-players", update.for_players);
  }
  document.documentElement.dataset.screen = update.screen;
  element("#map", HTMLElement).setAttribute("aria-label", update.screen === "plan" ? "Tactics" : "Map");
  document.documentElement.toggleAttribute("data-board", !!update.board);
  if (update.board) document.documentElement.dataset.mode = update.board.overlay.pen ? "edit" : "play";
  for (const [id, html] of Object.entries(update.regions)) {
    Idiomorph.morph(element(`#${id}`, HTMLElement), html, {
      morphStyle: "innerHTML",
      // Whether a disclosure is open is the reader's business.
      callbacks: { beforeAttributeUpdated: (attribute: string) => attribute !== "open" },
    });
  }
  if (update.regions.panel && !isBeingFilledIn() && !focused?.closest("#what-if")) panel.scrollTop = 0;
  const label = update.regions.panel && panel.querySelector<HTMLInputElement>("[id='label/text']");
  // The tap's own mouse events would take the focus back to the board.
  if (label && label !== focused) setTimeout(() => label.focus(), 50);
  if (update.dialog && !dialog.open) dialog.showModal();
  const title = dialog.querySelector<HTMLInputElement>("[id='dialog/title']");
  if (title && title !== titleBefore) {
    title.focus();
    title.select();
  }
  if (!update.dialog && dialog.open) dialog.close();
  if (update.board) board.show(update.board);
  speak(update);
  keepFocus(focused);
}

/** A form or an open menu keeps its place, though it is drawn again at each tap. */
function isBeingFilledIn(): boolean {
  const menu = panel.querySelector<HTMLDetailsElement>(".more-menu");
  return menu ? menu.open : !!panel.querySelector(".sheet, .presets");
}

/** Each new verdict is read out, unless Python has something else to say. */
function speak(update: View): void {
  const said = document.querySelectorAll(
    `#${update.board ? "map" : update.screen} :is(.verdict, .provokes, .barred-why, .prompt, .roller > p)`,
  );
  const verdict = [...said].map((each) => each.textContent).join(" ");
  const words = update.spoken || (verdict === lastVerdict ? "" : verdict);
  lastVerdict = verdict;
  if (words) element("#spoken", HTMLElement).textContent = words;
}
