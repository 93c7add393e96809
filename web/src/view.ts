/** Puts what Python says on the page. */

import { Idiomorph } from "idiomorph";
import type { Board } from "./board/board";
import type { NewPieces, Terrain } from "./board/types";
import { element, isEmbedded } from "./dom";
import type { Transaction } from "./saving";

interface Notice {
  text: string;
  bad: boolean;
  lingers?: boolean;
}

export interface View {
  screen: string;
  regions: Record<string, string>;
  dialog: boolean;
  notice: Notice | null;
  download: [name: string, text: string] | null;
  spoken: string;
  transactions: Transaction[];
  /** Records to read, each with the action to give it to. */
  fetch: [key: string, action: string][];
  errand: [task: string, address: string] | null;
  fault?: boolean;
  /** Counts the scenes opened: when it changes, the camera starts afresh. */
  scene?: number;
  terrain?: Terrain;
  pieces?: NewPieces;
}

const NOTICE_MS = 4000;
/** A link, a screen or nothing. Any other address in a frame is a link that was cut short or mistyped. */
const FRAME_ADDRESS = /^$|^#\/(scene|sketch\/|ruling\?|rules\/|(ruling|map|plan|rules)$)/;
const dialog = element("dialog", HTMLDialogElement);
const panel = element("#panel", HTMLElement);
let fading: number | undefined;
let lastVerdict = "";

export function addressedScreen(): string {
  if (isEmbedded() && !FRAME_ADDRESS.test(location.hash)) return "broken";
  if (/^#\/(scene|sketch)/.test(location.hash)) return "map";
  return /^#\/(map|plan|rules)\b/.exec(location.hash)?.[1] ?? "ruling";
}

/** A rule's id is its address, so the browser would find it, if only it were there before Python made it. */
export function showAddressedRule(): void {
  document.querySelector(".addressed")?.classList.remove("addressed");
  const rule = document.getElementById(location.hash.slice(1));
  rule?.classList.add("addressed");
  if (rule) rule.scrollIntoView({ block: "center" });
  else element("main", HTMLElement).scrollTop = 0;
}

export function showInAddress(screen: string): void {
  if (addressedScreen() !== screen && !isEmbedded()) history.pushState(null, "", `#/${screen}`);
}

export function render(view: View, board: Board): void {
  const focused = document.activeElement;
  document.documentElement.dataset.screen = view.screen;
  element("#map", HTMLElement).setAttribute("aria-label", view.screen === "plan" ? "Plan" : "Map");
  if (view.pieces) document.documentElement.dataset.mode = view.pieces.pen ? "edit" : "play";
  for (const [id, html] of Object.entries(view.regions)) {
    Idiomorph.morph(element(`#${id}`, HTMLElement), html, {
      morphStyle: "innerHTML",
      // Whether a disclosure is open is the reader's business.
      callbacks: { beforeAttributeUpdated: (attribute: string) => attribute !== "open" },
    });
  }
  if (view.regions.panel && !panel.querySelector(".sheet, .presets") && !focused?.closest("#what-if"))
    panel.scrollTop = 0;
  const label = view.regions.panel && panel.querySelector<HTMLInputElement>("[id='label/text']");
  // The tap's own mouse events would take the focus back to the board.
  if (label && label !== focused) setTimeout(() => label.focus(), 50);
  if (view.dialog && !dialog.open) dialog.showModal();
  if (!view.dialog && dialog.open) dialog.close();
  if (view.pieces) board.show(view.scene ?? 0, view.pieces, view.terrain);
  speak(view);
  // The keyboard must not be left nowhere when the button that it pressed has gone.
  if (focused !== document.body && document.activeElement === document.body) {
    (dialog.open ? dialog.querySelector("button") : view.pieces && element("#board", HTMLElement))?.focus();
  }
}

/** Good news fades. Bad news, and what the dice did, stay until the next action. */
export function notify(notice: Notice | null): void {
  clearTimeout(fading);
  for (const place of document.querySelectorAll(".notice")) place.textContent = "";
  if (!notice) return;
  const place = element(dialog.open ? "#dialog-notice" : "#toast", HTMLElement);
  place.textContent = notice.text;
  place.classList.toggle("bad", notice.bad);
  if (!notice.bad && !notice.lingers) fading = window.setTimeout(notify, NOTICE_MS, null);
}

/** Each new verdict is read out, unless Python has something else to say. */
function speak(view: View): void {
  const said = document.querySelectorAll(
    `#${view.pieces ? "map" : view.screen} :is(.verdict, .provokes, .barred-why, .prompt, .roller > p)`,
  );
  const verdict = [...said].map((each) => each.textContent).join(" ");
  const words = view.spoken || (verdict === lastVerdict ? "" : verdict);
  lastVerdict = verdict;
  if (words) element("#spoken", HTMLElement).textContent = words;
}
