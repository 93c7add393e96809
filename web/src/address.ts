/** What the address says: a screen, a rule on the Rules screen, or a link that holds a scene or a ruling. */

import { element, facesThePlayers, isEmbedded, isFramed } from "./dom";
import { SCREENS, type Screen } from "./wire";

const ADDRESSABLE = SCREENS.filter((screen) => screen !== "broken");

export const addressIsALink = () => /^#\/(scene|sketch\/|ruling\?)/.test(location.hash);

export function addressedScreen(): Screen {
  if (isEmbedded() && !suitsAFrame(location.hash)) return "broken";
  if (/^#\/(scene|sketch)/.test(location.hash)) return "map";
  const word = /^#\/(\w+)/.exec(location.hash)?.[1];
  return ADDRESSABLE.find((screen) => screen === word) ?? "ruling";
}

/** Any other address in a frame is a link that was cut short or mistyped. */
function suitsAFrame(hash: string): boolean {
  const isAScreen = ADDRESSABLE.some((screen) => hash === `#/${screen}`);
  return !hash || isAScreen || addressIsALink() || hash.startsWith("#/rules/");
}

/** A rule's id is its address, so the browser would find it, if only it were there before Python made it. */
export function showAddressedRule(): void {
  document.querySelector(".addressed")?.classList.remove("addressed");
  const rule = document.getElementById(location.hash.slice(1));
  rule?.classList.add("addressed");
  if (rule) rule.scrollIntoView({ block: "center" });
  else element("main", HTMLElement).scrollTop = 0;
}

/** The players have only the one screen, so for them an address that was gone to is put right. */
export function showInAddress(screen: Screen): void {
  if (addressedScreen() === screen || isEmbedded()) return;
  if (isFramed() || facesThePlayers()) history.replaceState(null, "", `#/${screen}`);
  else history.pushState(null, "", `#/${screen}`);
}

/** In a frame, a link to a screen or a rule takes the place of the address, and any other opens a tab. */
export function keepOutOfHistory(): void {
  if (!isFramed()) return;
  document.addEventListener("click", (event) => {
    const link = (event.target as Element).closest?.("a");
    if (!link || link.download || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
    if (!link.getAttribute("href")?.startsWith("#")) {
      link.target = "_blank";
      return;
    }
    event.preventDefault();
    location.replace(link.href);
  });
}
