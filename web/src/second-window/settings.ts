/** How this screen shows the map. It is remembered apart from the game master's store. */

export interface Settings {
  follows: boolean;
  inchSquares: boolean;
  /** In the screen's own pixels, so that the browser's zoom does not change it. Null until it is calibrated. */
  dotsPerInch: number | null;
}

const KEY = "elbowroom second window";
const CSS_PIXELS_PER_INCH = 96;
export const [LEAST_DOTS, MOST_DOTS] = [8, 700];

export function readSettings(): Settings {
  try {
    const { follows, inchSquares, dotsPerInch } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    const isSound = typeof dotsPerInch === "number" && dotsPerInch >= LEAST_DOTS && dotsPerInch <= MOST_DOTS;
    return { follows: follows === true, inchSquares: inchSquares === true, dotsPerInch: isSound ? dotsPerInch : null };
  } catch {
    return { follows: false, inchSquares: false, dotsPerInch: null };
  }
}

export function keepSettings(settings: Settings): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(settings));
  } catch {
    // Storage is blocked or full, so they last only until the window closes.
  }
}

export const pixelsPerInch = ({ dotsPerInch }: Settings) =>
  dotsPerInch ? dotsPerInch / devicePixelRatio : CSS_PIXELS_PER_INCH;
