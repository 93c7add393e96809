/** A frame before its first tap: the picture in its address, and no Python. The address is `#<picture>/<link>`. */

import { unzlibSync } from "fflate";
import { Board } from "../src/board/board";
import { element } from "../src/dom";

const LARGEST_PICTURE = 2_000_000;
const canvas = element("canvas", HTMLCanvasElement);
let board: Board | undefined;
let mapsShown = 0;

/** A map is drawn by the live map's own board, from what Python would hand it. */
function showMap(json: string): void {
  board ??= new Board(canvas, () => undefined);
  board.show({ ...JSON.parse(json), camera_resets: ++mapsShown });
  canvas.hidden = false;
}

function show(): void {
  const [, picture = "", link = ""] = /^#([\w-]*)(.*)/s.exec(location.hash) ?? [];
  const [start, image, text] = [
    element("a", HTMLAnchorElement),
    element("img", HTMLImageElement),
    element("pre", HTMLElement),
  ];
  // An address that was cut inside its picture has lost the link, and the app must not take that for no address.
  start.href = `../?embed#${/^\/(scene|sketch|ruling\?)/.test(link) ? link : "/cut"}`;
  canvas.hidden = image.hidden = text.hidden = true;
  try {
    if (link.startsWith("/sketch/"))
      Object.assign(text, { hidden: false, textContent: decodeURIComponent(link.slice(8)) });
    const bytes = Uint8Array.from(atob(picture.replace(/-/g, "+").replace(/_/g, "/")), (each) => each.charCodeAt(0));
    const unpacked = unzlibSync(bytes, { out: new Uint8Array(LARGEST_PICTURE) });
    const source = new TextDecoder().decode(unpacked).replace(/\0+$/, "");
    if (source.startsWith("{")) {
      showMap(source);
      return;
    }
    // As an image, whatever is in it can neither run nor load anything.
    image.onload = () => image.removeAttribute("hidden");
    image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
  } catch {
    // With no picture the frame still starts, and then says what is wrong with its link.
  }
}

element("a", HTMLAnchorElement).addEventListener("click", (event) => {
  event.preventDefault();
  location.replace((event.currentTarget as HTMLAnchorElement).href);
});
addEventListener("hashchange", show);
show();
