/** The page for a television or projector. It draws what it is sent, and has neither Python nor the store. */

import "../../styles/second-window.css";
import { keepAwakeOnTheMap } from "../awake";
import { Board } from "../board/board";
import { element } from "../dom";
import type { Showing, Token } from "../wire";
import { calibration } from "./calibration";
import { Framing } from "./framing";
import { type Connection, Receiver } from "./receiver";
import { keepSettings, readSettings, type Settings } from "./settings";

const IDLE_MS = 5000;
const TROUBLES: Record<Connection, [heading: string, advice: string]> = {
  none: ["No game is connected", "Open Elbowroom in another window of this browser, on this device."],
  "other version": ["The game is in another version of Elbowroom", "Reload both windows."],
  waiting: ["Connecting to the game…", ""],
  live: ["", ""],
};

const root = document.documentElement;
const canvas = element("#board", HTMLCanvasElement);
const settings = readSettings();
let framing: Framing;
let tokens: Token[] = [];
let resting: number | undefined;

const board = new Board(
  canvas,
  () => undefined,
  (onMove) => {
    framing = new Framing(canvas, onMove, settings, steered);
    return framing;
  },
);
const calibrate = calibration(settings, () => {
  keepSettings(settings);
  framing.resized();
});

function show({ board: changes, turn, paused }: Showing): void {
  canvas.style.visibility = changes ? "" : "hidden";
  if (changes) {
    tokens = changes.tokens ?? tokens;
    board.show(changes);
    framing.watch(changes.terrain, tokens, changes.overlay);
  }
  const acting = tokens.find(({ id }) => id === turn?.id);
  const name = element("#turn b", HTMLElement);
  name.textContent = turn?.name ? `${turn.name}’s turn` : "";
  name.style.color = acting ? `var(--${acting.colour})` : "";
  element("#turn span", HTMLElement).textContent = turn ? `Round ${turn.round}` : "";
  element("#paused", HTMLElement).hidden = !paused;
}

function report(connection: Connection): void {
  const [heading, advice] = TROUBLES[connection];
  root.dataset.connection = connection;
  root.toggleAttribute("data-ready", connection === "live");
  element("#trouble h1", HTMLElement).textContent = heading;
  element("#trouble p", HTMLElement).textContent = advice;
}

/** Whoever moves the map by hand has stopped it following. */
function steered(): void {
  if (settings.follows) keepSettings(Object.assign(settings, { follows: false }));
  showButtons();
}

function choose(changes: Partial<Settings>): void {
  keepSettings(Object.assign(settings, changes));
  // To stop following is to stay here.
  if (changes.follows === false && settings.inchSquares) framing.resized();
  else framing.reframe();
  showButtons();
}

function showButtons(): void {
  const pressed = {
    fit: framing.showsTheWholeMap,
    follow: settings.follows,
    inch: settings.inchSquares,
    "full-screen": !!document.fullscreenElement,
  };
  for (const [id, is] of Object.entries(pressed)) element(`#${id}`, HTMLElement).setAttribute("aria-pressed", `${is}`);
  element("#calibrate", HTMLElement).hidden = !settings.inchSquares;
}

/** The buttons and the pointer fade while nobody is using them. */
function wake(): void {
  root.removeAttribute("data-idle");
  clearTimeout(resting);
  resting = window.setTimeout(() => root.toggleAttribute("data-idle", true), IDLE_MS);
}

const onPress = (id: string, act: () => unknown) => element(`#${id}`, HTMLElement).addEventListener("click", act);
onPress("fit", () => choose({ follows: false, inchSquares: false }));
onPress("follow", () => choose({ follows: !settings.follows }));
onPress("inch", () => {
  choose({ inchSquares: !settings.inchSquares });
  if (settings.inchSquares && !settings.dotsPerInch) calibrate();
});
onPress("calibrate", calibrate);
onPress("full-screen", () => (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen()));
element("#full-screen", HTMLElement).hidden = !document.fullscreenEnabled;
document.addEventListener("fullscreenchange", showButtons);
for (const kind of ["pointermove", "pointerdown", "keydown"]) addEventListener(kind, wake, { capture: true });
addEventListener("keydown", ({ key }) => element("dialog", HTMLDialogElement).open || framing.nudge(key));

report("none");
showButtons();
wake();
keepAwakeOnTheMap();
new Receiver(show, report);
