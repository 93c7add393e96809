/** The banner that says the scene is at risk, and offers it as a file. It works even if Python has died. */

import type { Dispatch } from "./dispatch";
import { element, facesThePlayers } from "./dom";
import { handOver } from "./handover";
import { causeOf } from "./store";

const banner = element("#alarm", HTMLElement);
const words = element("#alarm p", HTMLElement);
/** Stays when the banner is dismissed, since an iPad closes a page with no chance to warn. */
const reminder = element("#unsaved", HTMLElement);
const ADVICE: Record<string, string> = {
  QuotaExceededError: " Emptying the trash may help.",
  VersionError: " They are untouched: reload, and press Update if it is offered.",
};
const FAULT = "Something went wrong in Elbowroom, and that action was not carried out. The scene is as it was.";
let [storage, fault, dismissed, lastScene] = ["", "", "", ""];

export function listenToAlarm(dispatch: Dispatch): void {
  element("#alarm .download", HTMLElement).addEventListener("click", () => {
    if (facesThePlayers()) return;
    const isOffered = dispatch("library.download_scene")?.effects.some(({ type }) => type === "Download");
    if (!isOffered && lastScene) void handOver("scene.elbowroom.json", lastScene);
  });
  element("#alarm .dismiss", HTMLElement).addEventListener("click", () => {
    [fault, dismissed] = ["", fault ? dismissed : storage];
    show();
  });
  reminder.addEventListener("click", () => {
    dismissed = "";
    show();
  });
}

export function rememberScene(text: string): void {
  lastScene = text;
}

export function storeOutcome(error: unknown): void {
  const advice = (error instanceof DOMException && ADVICE[error.name]) || "";
  const warning = `Not saved: ${causeOf(error)}.${advice} You can play on, but download the scene before you leave.`;
  storage = error ? warning : "";
  if (!error) dismissed = "";
  show();
}

export function faulted(): void {
  fault = FAULT;
  show();
}

function show(): void {
  const text = fault || (storage === dismissed ? "" : storage);
  if (words.textContent !== text) words.textContent = text;
  banner.hidden = !text;
  reminder.hidden = !storage || storage !== dismissed;
}
