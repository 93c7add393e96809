/** Turns taps and keystrokes into actions. A control names its own in `data-do`. */

import { element } from "./dom";
import type { Dispatch } from "./main";
import { notify } from "./view";

export const inField = (event: Event) =>
  event.target instanceof Element && event.target.matches("input, textarea, select");

export function listen(dispatch: Dispatch): void {
  const dialog = element("dialog", HTMLDialogElement);

  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest<HTMLElement>("button[data-do]") : null;
    if (button?.dataset.do) dispatch(button.dataset.do, button.dataset.arg);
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
  document.addEventListener("input", ({ target }) => {
    const field = target as HTMLInputElement;
    if (field.dataset.do) {
      dispatch(field.dataset.do, field.dataset.arg, field.type === "checkbox" && !field.checked ? "" : field.value);
    }
  });
  document.addEventListener("keydown", (event) => {
    const field = event.target;
    if (event.key === "Enter" && field instanceof HTMLInputElement && field.type !== "file") {
      event.preventDefault();
      if (field.dataset.enter) dispatch(field.dataset.enter, "", field.value);
      else field.blur();
      field.parentElement?.querySelector<HTMLElement>("[data-default]")?.click();
    } else if (!dialog.open && !inField(event) && /map|plan/.test(document.documentElement.dataset.screen ?? "")) {
      if (event.key === "Escape") dispatch("cancel");
      if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z")
        dispatch(event.shiftKey ? "redo" : "undo");
    }
  });
  dialog.addEventListener("cancel", () => dispatch("open_dialog"));
  dialog.addEventListener("click", ({ target }) => target === dialog && dispatch("open_dialog"));
  element("#toast", HTMLElement).addEventListener("click", () => notify(null));
}
