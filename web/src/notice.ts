/** The message at the foot of the page, or of the dialog. */

import { element } from "./dom";

const NOTICE_MS = 4000;
let fading: number | undefined;

// The panel makes room for it, so that neither the map nor a button is covered.
const toast = element("#toast", HTMLElement);
new ResizeObserver(() => {
  document.querySelector<HTMLElement>("#panel")?.style.setProperty("--toast-height", `${toast.offsetHeight}px`);
}).observe(toast);

/** Good news fades. Bad news, and what the dice did, stay until the next action. */
export function notify(notice: { text: string; bad: boolean; lingers?: boolean } | null): void {
  clearTimeout(fading);
  for (const place of document.querySelectorAll(".notice")) place.textContent = "";
  if (!notice) return;
  const place = element(element("dialog", HTMLDialogElement).open ? "#dialog-notice" : "#toast", HTMLElement);
  place.textContent = notice.text;
  place.classList.toggle("bad", notice.bad);
  if (!notice.bad && !notice.lingers) fading = window.setTimeout(notify, NOTICE_MS, null);
}
