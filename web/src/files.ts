/** Files and text that are chosen, dropped or pasted. */

import { isBackup } from "./backup";
import { inField } from "./controls";
import type { Dispatch } from "./dispatch";
import { facesThePlayers } from "./dom";
import { notify } from "./notice";
import { asBase64, hold, takeOutImage } from "./pictures";

/** Longer text may hold a picture, and goes the way of a file. */
const LONGEST_PASTED = 50_000;
/** How PNG, JPEG and WebP begin. */
const PICTURE = /^(\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP)/s;

export function listenForFiles(dispatch: Dispatch, restoreBackup: (file: Blob) => Promise<void>): void {
  async function open(file: File): Promise<void> {
    try {
      if (!facesThePlayers() && (await isBackup(file))) {
        await restoreBackup(file);
      } else if (!dispatch("imports.check_file", file.name, file.size)?.notice) {
        await openWithinLimit(file);
      }
    } catch (error) {
      const cause = (error as Error).message.replace(/\.$/, "");
      notify({ text: `Could not open ${file.name}: ${cause}. Nothing has changed.`, bad: true });
    }
  }

  async function openWithinLimit(file: File): Promise<void> {
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (!PICTURE.test(String.fromCharCode(...bytes.subarray(0, 12)))) {
      const [rest, picture] = takeOutImage(bytes);
      dispatch("imports.open_file", file.name, picture, rest);
      return;
    }
    const image = await createImageBitmap(file).catch(() => {
      throw new Error("the picture is damaged or cut off");
    });
    dispatch("imports.open_picture", file.name, [hold(await asBase64(file)), image.width, image.height]);
    image.close();
  }

  function receive(event: Event, data: DataTransfer | null): void {
    // A spreadsheet puts a picture of the cells beside their text.
    const file = event.type === "paste" && data?.getData("text/plain").includes("\t") ? undefined : data?.files[0];
    const text = inField(event) ? "" : (data?.getData("text/plain") ?? "");
    if (file || text) event.preventDefault();
    if (file) void open(file);
    else if (text.length > LONGEST_PASTED) void open(new File([text], "the pasted text"));
    else if (text) dispatch("imports.open_text", text);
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
