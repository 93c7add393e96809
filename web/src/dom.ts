export function element<Kind extends Element>(selector: string, kind: abstract new () => Kind): Kind {
  const found = document.querySelector(selector);
  if (found instanceof kind) return found;
  throw new Error(`The page has no ${selector}`);
}

export function download(name: string, content: string | Blob): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** In a wiki's frame the page keeps nothing, and leaves scrolling and history to the page around it. */
export const isEmbedded = () => new URLSearchParams(location.search).has("embed");
