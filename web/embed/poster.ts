/** A frame before its first tap: the picture in its address, and no Python. The address is `#<picture>/<link>`. */

import { unzlibSync } from "fflate";
import { element } from "../src/dom";

const LARGEST_PICTURE = 2_000_000;

function show(): void {
  const [, picture = "", link = ""] = /^#([\w-]*)(.*)/s.exec(location.hash) ?? [];
  const [start, image, text] = [
    element("a", HTMLAnchorElement),
    element("img", HTMLImageElement),
    element("pre", HTMLElement),
  ];
  // An address that was cut inside its picture has lost the link, and the app must not take that for no address.
  start.href = `../?embed#${/^\/(scene|sketch|ruling\?)/.test(link) ? link : "/cut"}`;
  image.hidden = text.hidden = true;
  try {
    if (link.startsWith("/sketch/"))
      Object.assign(text, { hidden: false, textContent: decodeURIComponent(link.slice(8)) });
    const bytes = Uint8Array.from(atob(picture.replace(/-/g, "+").replace(/_/g, "/")), (each) => each.charCodeAt(0));
    const svg = new TextDecoder().decode(unzlibSync(bytes, { out: new Uint8Array(LARGEST_PICTURE) }));
    // As an image, whatever is in it can neither run nor load anything.
    image.onload = () => image.removeAttribute("hidden");
    image.src = `data:image/svg+xml,${encodeURIComponent(svg.replace(/\0+$/, ""))}`;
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
