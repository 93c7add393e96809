import "../styles/app.css";
import { Board } from "./board/board";
import { listen } from "./controls";
import { element } from "./dom";
import { failed, loadPython, ready } from "./loading";
import { addressedScreen, notify, render, showAddressedRule, type View } from "./view";

type Handler = (action: string, argument: string, value: string | Uint8Array) => string;
export type Dispatch = (action: string, argument?: string, value?: string | Uint8Array) => View | undefined;

declare global {
  interface Window {
    elbowroomConnect(handler: Handler): void;
    elbowroomFail(reason: string): void;
  }
}

let python: Handler | undefined;
const waiting: Parameters<Dispatch>[] = [];

const dispatch: Dispatch = (action, argument = "", value = "") => {
  if (!python) {
    waiting.push([action, argument, value]);
    return;
  }
  const start = performance.now();
  try {
    const view: View = JSON.parse(python(action, argument, value));
    render(view, board);
    return view;
  } catch (error) {
    notify({ text: "Something went wrong in Elbowroom. Save the scene before you reload.", bad: true });
    throw error;
  } finally {
    // Observers and profilers see each measure. Clearing it keeps a long evening from piling them up.
    performance.measure("python", { start, detail: action });
    performance.clearMeasures("python");
  }
};

function followAddress(): void {
  const screen = addressedScreen();
  document.documentElement.dataset.screen = screen;
  dispatch("show", screen);
  showAddressedRule();
}

const board = new Board(element("#board", HTMLCanvasElement), (column, row) => dispatch("tap", `${column} ${row}`));

window.elbowroomFail = failed;
window.elbowroomConnect = (handler) => {
  python = handler;
  ready();
  for (const call of waiting.splice(0)) dispatch(...call);
  showAddressedRule();
};
addEventListener("hashchange", followAddress);
followAddress();
listen(dispatch);
loadPython();
