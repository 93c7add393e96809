/** Runs before anything is painted, so that `index.html` shows its first view only to someone who is new here. */

import { addressedScreen, addressIsALink } from "../address";
import { isFramed } from "../dom";
import { lastScreen } from "./last-screen";

const root = document.documentElement;
const last = isFramed() ? undefined : lastScreen();
// An address that names no screen, as the Home Screen's does, leads back to the last.
if (last && !location.hash) history.replaceState(null, "", `#/${last === "players" ? "map" : last}`);
root.dataset.screen = addressedScreen();
root.toggleAttribute("data-players", last === "players");
root.toggleAttribute("data-early", !last && !isFramed() && !addressIsALink() && addressedScreen() === "ruling");
