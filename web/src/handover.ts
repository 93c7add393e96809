/** Gives the user a file: as a download or, in a Home Screen app, where those may go nowhere, by the share sheet. */

import { element } from "./dom";
import type { Handover } from "./wire";

const isAppleApp = () => "standalone" in navigator && navigator.standalone === true;
const isApp = () => isAppleApp() || matchMedia("(display-mode: standalone)").matches;

export async function handOver(name: string, content: string | Blob): Promise<Handover> {
  const file = new File([content], name, { type: (content instanceof Blob && content.type) || typeOf(name) });
  if (!isApp() || !navigator.canShare?.({ files: [file] })) return download(file);
  const wasTapped = navigator.userActivation?.isActive;
  const outcome = await share(file);
  if (outcome) return outcome;
  // The sheet opens only just after a tap, and making the file may have taken longer than that.
  if (wasTapped) return download(file);
  if (!(await tapToSend(name))) return "declined";
  return (await share(file)) ?? download(file);
}

function typeOf(name: string): string {
  const types: Record<string, string> = {
    json: "application/json",
    csv: "text/csv",
    txt: "text/plain",
    svg: "image/svg+xml",
  };
  return types[name.split(".").pop() ?? ""] ?? "application/octet-stream";
}

/** Undefined if the browser would not open the sheet. */
async function share(file: File): Promise<Handover | undefined> {
  try {
    await navigator.share({ files: [file] });
    return "shared";
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError" ? "declined" : undefined;
  }
}

function download(file: File): Handover {
  const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return isAppleApp() ? "unconfirmed" : "downloaded";
}

function tapToSend(name: string): Promise<boolean> {
  const dialog = element("#handover", HTMLDialogElement);
  element("#handover p", HTMLElement).textContent = name;
  dialog.showModal();
  return new Promise<boolean>((answer) => {
    element("#handover .primary", HTMLElement).onclick = () => answer(true);
    element("#handover .cancel", HTMLElement).onclick = dialog.oncancel = () => answer(false);
  }).finally(() => dialog.close());
}
