import "../styles/app.css";
import { faulted, listenToAlarm, rememberScene, storeOutcome } from "./alarm";
import { keepAwakeOnTheMap } from "./awake";
import { backUp } from "./backup";
import { Board } from "./board/board";
import { listen } from "./controls";
import { download, element, isEmbedded } from "./dom";
import { listenForFiles } from "./files";
import { failed, loadPython, ready } from "./loading";
import { keepOffline } from "./offline";
import { keep, keepPicturesIn } from "./pictures";
import { finished, listenForSharing } from "./sharing";
import { Store } from "./store";
import { addressedScreen, notify, render, showAddressedRule, type View } from "./view";

type Handler = (action: string, argument: string, value: string | Uint8Array) => string;
export type Dispatch = (action: string, argument?: string, value?: string | Uint8Array) => View | undefined;

declare global {
  interface Window {
    elbowroomConnect(handler: Handler, importNext: () => boolean): void;
    elbowroomFail(reason: string): void;
  }
}

/** Actions that the user did not ask for leave a notice standing. */
const QUIET = ["catalog", "print_shared", "go_on_planning"];
const WARM_UP_MS = 200;
const LINK = /^#\/(scene|sketch\/|ruling\?)/;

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
    if (view.picture) keep(view.picture);
    void store?.write(view.puts, view.deletes);
    if (view.fault) faulted();
    render(view, board);
    if (view.notice || !QUIET.includes(action)) notify(view.notice);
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

async function runErrands({ fetch, errand, download: file }: View): Promise<void> {
  const [task, address] = errand ?? [];
  if (task === "go on" && address) setTimeout(dispatch, 0, address);
  if (task === "print") print();
  if (task === "open" && !open(address)) ask("open_dialog", "full link");
  if (file) download(file[0], await finished(...file));
  if (!store) return;
  try {
    const next = fetch && ask(fetch[1], fetch[0], await store.text(fetch[0]));
    if (next) await runErrands(next);
    if (task === "back up") {
      download(`elbowroom-${new Date().toLocaleDateString("sv")}.backup`, await backUp(store));
      ask("backed_up");
    }
  } catch (error) {
    storeOutcome(error);
  }
}

async function refreshCatalog(): Promise<void> {
  const view = waiting ? undefined : ask("catalog", "", JSON.stringify(await store?.catalog()));
  if (view) await runErrands(view);
}

function followAddress(): void {
  const [screen, link] = [addressedScreen(), location.hash];
  document.documentElement.dataset.screen = screen;
  if (LINK.test(link)) {
    dispatch("open_link", "", link);
    // Left in the address, it would undo the reader's own changes at each reload.
    if (store && !waiting) history.replaceState(null, "", `#/${screen}`);
  } else {
    dispatch("show", screen);
    showAddressedRule();
  }
}

async function connect(handler: Handler, importNext: () => boolean): Promise<void> {
  python = handler;
  const catalog = await store?.catalog();
  const visit = { ...catalog, screen: addressedScreen(), site: new URL("./", location.href).href, embedded: !store };
  const view = ask("resume", (catalog && store?.place(catalog.heads)) ?? "", JSON.stringify(visit));
  if (view) await runErrands(view);
  const calls = waiting ?? [];
  waiting = undefined;
  ready();
  for (const call of calls) dispatch(...call);
  if (store && LINK.test(location.hash)) history.replaceState(null, "", `#/${addressedScreen()}`);
  showAddressedRule();
  if (store) void keepOffline();
  // The other screens are imported a little at a time, so that typing is not held up.
  const warmUp = () => importNext() && setTimeout(warmUp, WARM_UP_MS);
  setTimeout(warmUp, WARM_UP_MS);
}

const board = new Board(element("#board", HTMLCanvasElement), dispatch);
const store = isEmbedded() ? undefined : new Store(storeOutcome, refreshCatalog);
// So that it is connected by the time that Python has started.
void store?.heads();
if (store) keepPicturesIn(store);

window.elbowroomFail = failed;
window.elbowroomConnect = connect;
addEventListener("hashchange", followAddress);
addEventListener("beforeunload", (event) => store?.atRisk && event.preventDefault());
addEventListener("beforeprint", () => {
  if (!element("#paper", HTMLElement).firstChild && addressedScreen() !== "rules") dispatch("print_shared");
});
document.documentElement.toggleAttribute("data-embedded", !store);
document.documentElement.dataset.screen = addressedScreen();
if (LINK.test(location.hash)) followAddress();
listen(dispatch);
if (store) listenForFiles(dispatch, store, refreshCatalog);
listenForSharing();
listenToAlarm(dispatch);
loadPython();
keepAwakeOnTheMap();
