/** Puts what Python says on the page. */

import { Idiomorph } from "idiomorph";
import type { Board } from "./board/board";
import type { Pieces, Terrain } from "./board/types";
import { element } from "./dom";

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
  unsaved: boolean;
  /** Counts the scenes opened: when it changes, the camera starts afresh. */
  scene?: number;
  terrain?: Terrain;
  pieces?: Pieces;
}

const NOTICE_MS = 4000;
const dialog = element("dialog", HTMLDialogElement);
const panel = element("#panel", HTMLElement);
let fading: number | undefined;

export function addressedScreen(): string {
  return /^#\/(map|rules)\b/.exec(location.hash)?.[1] ?? "ruling";
}

/** A rule's id is its address, so the browser would find it, if only it were there before Python made it. */
export function showAddressedRule(): void {
  document.querySelector(".addressed")?.classList.remove("addressed");
  const rule = document.getElementById(location.hash.slice(1));
  rule?.classList.add("addressed");
  if (rule) rule.scrollIntoView({ block: "center" });
  else element("main", HTMLElement).scrollTop = 0;
}

export function render(view: View, board: Board): void {
  document.documentElement.dataset.screen = view.screen;
  if (addressedScreen() !== view.screen) history.pushState(null, "", `#/${view.screen}`);
  for (const [id, html] of Object.entries(view.regions)) {
    Idiomorph.morph(element(`#${id}`, HTMLElement), html, {
      morphStyle: "innerHTML",
      // Whether a disclosure is open is the reader's business.
      callbacks: { beforeAttributeUpdated: (attribute: string) => attribute !== "open" },
    });
  }
  if (view.regions.panel && !panel.querySelector(".sheet")) panel.scrollTop = 0;
  if (view.dialog && !dialog.open) dialog.showModal();
  if (!view.dialog && dialog.open) dialog.close();
  if (view.pieces) board.show(view.scene ?? 0, view.pieces, view.terrain);
  if (view.download) download(...view.download);
  window.onbeforeunload = view.unsaved ? (event) => event.preventDefault() : null;
  notify(view.notice);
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

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
