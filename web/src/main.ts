import "../styles/app.css";
import { faulted, listenToAlarm, rememberScene, storeOutcome } from "./alarm";
import { backUp } from "./backup";
import { Board } from "./board/board";
import { listen } from "./controls";
import { download, element } from "./dom";
import { listenForFiles } from "./files";
import { failed, loadPython, ready } from "./loading";
import { Store } from "./store";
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
/** What the user does before the last scene is back. */
let waiting: Parameters<Dispatch>[] | undefined = [];

const dispatch: Dispatch = (...call) => {
  if (waiting) return void waiting.push(call);
  const view = ask(...call);
  if (view) void runErrands(view);
  return view;
};

const ask: Dispatch = (action, argument = "", value = "") => {
  const start = performance.now();
  try {
    const view: View = JSON.parse(python?.(action, argument, value) ?? "");
    for (const [key, , text] of view.puts) if (text && !key.startsWith("scene/party/")) rememberScene(text);
    void store.write(view.puts, view.deletes);
    if (view.fault) faulted();
    render(view, board);
    if (view.notice || action !== "catalog") notify(view.notice);
    return view;
  } catch (error) {
    faulted();
    reportError(error);
    return undefined;
  } finally {
    // Observers and profilers see each measure. Clearing it keeps a long evening from piling them up.
    performance.measure("python", { start, detail: action });
    performance.clearMeasures("python");
  }
};

async function runErrands({ fetch, errand }: View): Promise<void> {
  try {
    const next = fetch && ask(fetch[1], fetch[0], await store.text(fetch[0]));
    if (next) await runErrands(next);
    if (errand === "back up") {
      download(`elbowroom-${new Date().toLocaleDateString("sv")}.backup`, await backUp(store));
      ask("backed_up");
    }
  } catch (error) {
    storeOutcome(error);
  }
}

async function refreshCatalog(): Promise<void> {
  const view = waiting ? undefined : ask("catalog", "", JSON.stringify(await store.catalog()));
  if (view) await runErrands(view);
}

function followAddress(): void {
  const screen = addressedScreen();
  document.documentElement.dataset.screen = screen;
  dispatch("show", screen);
  showAddressedRule();
}

const board = new Board(element("#board", HTMLCanvasElement), dispatch);
const store = new Store(storeOutcome, refreshCatalog);
void store.heads();

window.elbowroomFail = failed;
window.elbowroomConnect = async (handler) => {
  python = handler;
  const catalog = await store.catalog();
  const view = ask("resume", store.place(catalog.heads), JSON.stringify({ ...catalog, screen: addressedScreen() }));
  if (view) await runErrands(view);
  const calls = waiting ?? [];
  waiting = undefined;
  ready();
  for (const call of calls) dispatch(...call);
  showAddressedRule();
};
addEventListener("hashchange", followAddress);
addEventListener("beforeunload", (event) => {
  if (store.atRisk) event.preventDefault();
});
document.documentElement.dataset.screen = addressedScreen();
listen(dispatch);
listenForFiles(dispatch, store, refreshCatalog);
listenToAlarm(dispatch);
loadPython();
