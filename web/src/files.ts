/** Files and text that are chosen, dropped or pasted. */

import { isZip, restore } from "./backup";
import { inField } from "./controls";
import type { Dispatch } from "./main";
import type { Store } from "./store";
import { notify } from "./view";

export function listenForFiles(dispatch: Dispatch, store: Store, onRestored: () => Promise<void>): void {
  async function open(file: File): Promise<void> {
    try {
      if (await isZip(file)) {
        const count = await restore(store, file);
        await onRestored();
        dispatch("open_dialog", "scenes");
        const text = count ? `Restored ${count} scene${count > 1 ? "s" : ""}.` : "All of that backup is already here.";
        notify({ text, bad: false, lingers: true });
      } else if (!dispatch("check_file", file.name, String(file.size))?.notice) {
        dispatch("open", file.name, new Uint8Array(await file.arrayBuffer()));
      }
    } catch (error) {
      const cause = (error as Error).message.replace(/\.$/, "");
      notify({ text: `Could not open ${file.name}: ${cause}. Nothing has changed.`, bad: true });
    }
  }

  function receive(event: Event, data: DataTransfer | null): void {
    const file = data?.files[0];
    const text = inField(event) ? "" : data?.getData("text/plain");
    if (file || text) event.preventDefault();
    if (file) void open(file);
    else if (text) dispatch("open_pasted", "", text);
  }

  document.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.files?.[0])) return;
    void open(target.files[0]);
    target.value = "";
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
}
