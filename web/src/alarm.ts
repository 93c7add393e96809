/** The banner that says the scene is at risk, and offers it as a file. It works even if Python has died. */

import { download, element } from "./dom";
import type { Dispatch } from "./main";

const banner = element("#alarm", HTMLElement);
const words = element("#alarm p", HTMLElement);
const FAULT = "Something went wrong in Elbowroom, and that action was not carried out. The scene is as it was.";
let [storage, fault, dismissed, lastScene] = ["", "", "", ""];

export function listenToAlarm(dispatch: Dispatch): void {
  element("#alarm .download", HTMLElement).addEventListener("click", () => {
    if (!dispatch("save")?.download && lastScene) download("scene.elbowroom.json", lastScene);
  });
  element("#alarm .dismiss", HTMLElement).addEventListener("click", () => {
    [fault, dismissed] = ["", fault ? dismissed : storage];
    show();
  });
}

export function rememberScene(text: string): void {
  lastScene = text;
}

export function storeOutcome(error: unknown): void {
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  const cause = full ? "this browser’s storage is full. Emptying the trash may help" : "this browser refuses storage";
  storage = error ? `Not saved: ${cause}. You can play on, but download the scene before you close the page.` : "";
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
}
