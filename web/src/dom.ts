export function element<Kind extends Element>(selector: string, kind: abstract new () => Kind): Kind {
  const found = document.querySelector(selector);
  if (found instanceof kind) return found;
  throw new Error(`The page has no ${selector}`);
}

export const after = (milliseconds: number) => new Promise((done) => setTimeout(done, milliseconds));

const LONGEST_PAINT_MS = 300;

/** A tab in the background never paints, so there is a time limit. */
export function afterPaint(): Promise<unknown> {
  return new Promise((done) => {
    requestAnimationFrame(() => setTimeout(done));
    setTimeout(done, LONGEST_PAINT_MS);
  });
}

/** In a wiki's frame the page keeps nothing, and leaves scrolling and history to the page around it. */
export const isEmbedded = () => new URLSearchParams(location.search).has("embed");

/** A frame shares its history with the page around it, whether or not it asked for the embedded layout. */
export const isFramed = () => isEmbedded() || window.self !== window.top;

export const facesThePlayers = () => "players" in document.documentElement.dataset;
