/** The keyboard is never left nowhere, though the control that it was on has gone, been hidden or been disabled. */

import { element } from "./dom";

/** The control that last had the focus, and then each element that it lay in. */
let trail: HTMLElement[] = [];
/** What that control did. Morphing may turn a button into quite another. */
let action: string | undefined;

const isShown = (one: Element) => one.getClientRects().length > 0;
const isChanged = (one: Element) => one === trail[0] && !one.id && trail[0].dataset.do !== action;
const isUsable = (one: Element) => isShown(one) && !one.matches(":disabled") && !isChanged(one);

export function watchFocus(): void {
  document.addEventListener("focusin", (event) => {
    trail = event.composedPath().filter((one) => one instanceof HTMLElement);
    action = trail[0]?.dataset.do;
  });
  // Some controls, such as a banner's, go with no word from Python.
  addEventListener("click", () => trail[0] && !isUsable(trail[0]) && restoreFocus());
}

/** Call after changing the page. `had` is what was focused before. */
export function keepFocus(had: Element | null): void {
  if (had !== document.body) restoreFocus();
}

/** Takes the focus off a field, which puts a tablet's keyboard away, but keeps its place in the page. */
export function leaveField(field: HTMLElement): void {
  if (field.parentElement) focusOn(field.parentElement);
}

function restoreFocus(): void {
  const now = document.activeElement;
  if (now && now !== document.body && isUsable(now)) return;
  const modal = [...document.querySelectorAll("dialog[open]")].at(-1);
  const heir = heirs().find((one) => one instanceof HTMLElement && isUsable(one) && (!modal || modal.contains(one)));
  focusOn((heir ?? modal ?? element("main", HTMLElement)) as HTMLElement);
}

/** Never another button, which a second Enter would press unasked. */
function heirs(): (Element | null | undefined)[] {
  const [control, ...around] = trail;
  const twin = control?.id ? document.getElementById(control.id) : null;
  const opener = around.find((one) => one.matches(".unfolded"))?.previousElementSibling?.querySelector("summary");
  const board = around.some((one) => one.id === "panel") ? element("#board", HTMLElement) : null;
  return [control, twin, opener, board, ...around.filter((one) => !one.matches("body, html"))];
}

function focusOn(one: HTMLElement): void {
  if (one.tabIndex < 0) one.tabIndex = -1;
  one.focus({ preventScroll: true });
}
