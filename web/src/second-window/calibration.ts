/** Finding how long an inch is on this screen: from its diagonal, and then against a real ruler. */

import { element } from "../dom";
import { LEAST_DOTS, MOST_DOTS, pixelsPerInch, type Settings } from "./settings";

const STEP = 1.005;
const CENTIMETRES_PER_INCH = 2.54;
const LONGEST_RULER = 6;

/** Inches, unless it says centimetres. Not a number if it is neither. */
function inchesOf(text: string): number {
  const [, figure, unit] = /^(\d+(?:[.,]\d+)?)[\s-]*(cm|in\.?|inch|inches|["”″]|'')?$/i.exec(text.trim()) ?? [];
  const length = Number(figure?.replace(",", "."));
  return unit?.toLowerCase() === "cm" ? length / CENTIMETRES_PER_INCH : length;
}

/** Returns what opens its dialog. */
export function calibration(settings: Settings, changed: () => void): () => void {
  const dialog = element("#calibration", HTMLDialogElement);
  const diagonal = element("#diagonal", HTMLInputElement);
  const ruler = element("#ruler", HTMLElement);
  const problem = element("#calibration .problem", HTMLElement);

  function drawRuler(): void {
    const inch = pixelsPerInch(settings);
    const inches = Math.max(Math.min(Math.floor(ruler.clientWidth / inch), LONGEST_RULER), 1);
    ruler.style.setProperty("--inch", `${inch}px`);
    const marks = Array.from({ length: inches }, (_, index) => `${index + 1} in`);
    ruler.replaceChildren(
      ...marks.map((textContent) => Object.assign(document.createElement("span"), { textContent })),
    );
  }

  function set(pixels: number): boolean {
    const dots = pixels * devicePixelRatio;
    if (!(dots >= LEAST_DOTS && dots <= MOST_DOTS)) return false;
    settings.dotsPerInch = dots;
    drawRuler();
    changed();
    return true;
  }

  diagonal.addEventListener("input", () => {
    const isTaken = set(Math.hypot(screen.width, screen.height) / inchesOf(diagonal.value));
    problem.hidden = isTaken || !diagonal.value.trim();
  });
  element("#shorter", HTMLElement).addEventListener("click", () => set(pixelsPerInch(settings) / STEP));
  element("#longer", HTMLElement).addEventListener("click", () => set(pixelsPerInch(settings) * STEP));
  element("#calibration .primary", HTMLElement).addEventListener("click", () => dialog.close());
  return () => {
    dialog.showModal();
    drawRuler();
  };
}
