/** Turns taps and keystrokes into actions. A control holds its call in `data-do` and `data-args`. */

import { byName, type Send } from "./dispatch";
import { element } from "./dom";
import { leaveField } from "./focus";
import { notify } from "./notice";
import type { Call } from "./wire";

export const inField = (event: Event) =>
  event.target instanceof Element && event.target.matches("input, textarea, select");

/** A field adds its value as the last argument. */
function callOf({ dataset }: HTMLElement, ...more: unknown[]): Call {
  return [dataset.do ?? "", [...JSON.parse(dataset.args ?? "[]"), ...more]];
}

export function listen(send: (call: Call, control?: HTMLElement) => ReturnType<Send>): void {
  const dispatch = byName(send);
  const dialog = element("dialog", HTMLDialogElement);

  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest<HTMLElement>("button[data-do]") : null;
    if (button) send(callOf(button), button);
  });
  // The first tap on a field selects what it holds, so that a new length replaces the old.
  let focused: Element | null = null;
  document.addEventListener("pointerdown", () => {
    focused = document.activeElement;
  });
  document.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLInputElement && target.enterKeyHint === "done" && target !== focused) target.select();
  });
  document.addEventListener(
    "toggle",
    ({ target }) =>
      target instanceof HTMLElement && target.matches("#what-if[open]") && target.scrollIntoView({ block: "nearest" }),
    { capture: true },
  );
  let typedIn: EventTarget | null = null;
  document.addEventListener("focusout", () => {
    typedIn = null;
  });
  document.addEventListener("input", ({ target }) => {
    const field = target as HTMLInputElement;
    const entry = target instanceof HTMLSelectElement ? target.selectedOptions[0] : undefined;
    if (entry?.dataset.do) send(callOf(entry), entry);
    else if (field.dataset.do) {
      const call = callOf(field, field.type === "checkbox" ? field.checked : field.value);
      if (target !== typedIn) dispatch("shell.begin_typing");
      typedIn = target;
      send(call, field);
    }
  });
  document.addEventListener("keydown", (event) => {
    const field = event.target;
    if (event.key === "Enter" && field instanceof HTMLInputElement && field.type !== "file") {
      event.preventDefault();
      const use = field.parentElement?.querySelector<HTMLElement>("[data-default]");
      if (field.dataset.enter) send(JSON.parse(field.dataset.enter), field);
      else if (!use) leaveField(field);
      use?.click();
    } else if (!dialog.open && !inField(event) && "board" in document.documentElement.dataset) {
      if (event.key === "Escape") dispatch("shell.escape");
      const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
      if (isPlain && event.key.toLowerCase() === "e") dispatch("map.end_turn");
      if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z")
        dispatch(event.shiftKey ? "map.redo" : "map.undo");
    }
  });
  dialog.addEventListener("cancel", () => dispatch("shell.close_dialog"));
  dialog.addEventListener("click", ({ target }) => target === dialog && dispatch("shell.close_dialog"));
  element("#toast", HTMLElement).addEventListener("click", () => notify(null));
}

/** The first form is on screen before any script has run, and may have been typed in. */
export function hearEarlyTyping(): void {
  for (const field of document.querySelectorAll<HTMLInputElement>("[data-early] input[data-do]")) {
    if (field.value !== field.defaultValue && field.type === "text")
      field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}
