/** Turns taps, keystrokes and files into actions. A control names its own in `data-do`. */

import { element } from "./dom";
import type { Dispatch } from "./main";
import { notify } from "./view";

const inField = (event: Event) => event.target instanceof Element && event.target.matches("input, textarea, select");

export function listen(dispatch: Dispatch): void {
  const dialog = element("dialog", HTMLDialogElement);

  async function open(file: File): Promise<void> {
    if (dispatch("check_file", file.name, String(file.size))?.notice) return;
    const content = await file.arrayBuffer().catch(() => notify({ text: `Could not read ${file.name}.`, bad: true }));
    if (content) dispatch("open", file.name, new Uint8Array(content));
  }

  function receive(event: Event, data: DataTransfer | null): void {
    const file = data?.files[0];
    const text = inField(event) ? "" : data?.getData("text/plain");
    if (file || text) event.preventDefault();
    if (file) void open(file);
    else if (text) dispatch("open_pasted", "", text);
  }

  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest<HTMLElement>("button[data-do]") : null;
    if (button?.dataset.do) dispatch(button.dataset.do, button.dataset.arg);
  });
  document.addEventListener("input", ({ target }) => {
    const field = target as HTMLInputElement;
    if (field.files?.[0]) {
      void open(field.files[0]);
      field.value = "";
    } else if (field.dataset.do) {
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
    } else if (!dialog.open && !inField(event) && document.documentElement.dataset.screen === "map") {
      if (event.key === "Escape") dispatch("cancel");
      if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z")
        dispatch(event.shiftKey ? "redo" : "undo");
    }
  });
  dialog.addEventListener("cancel", () => dispatch("open_dialog"));
  dialog.addEventListener("click", ({ target }) => target === dialog && dispatch("open_dialog"));
  element("#toast", HTMLElement).addEventListener("click", () => notify(null));
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
}
