/** Keeps the site for use with no network, and lets the user choose when a new version takes over. */

import { element } from "./dom";
import { OWN_VERSION } from "./own-version";
import { versionsKept } from "./versions";

export async function keepOffline(): Promise<void> {
  const site = new URL("./", location.href).href;
  const banner = element("#update", HTMLElement);

  async function report(): Promise<void> {
    const kept = await versionsKept(site);
    element("#offline", HTMLElement).hidden = !(kept.length && navigator.serviceWorker.controller);
    banner.hidden = kept.length < 2 && (kept[0]?.endsWith(OWN_VERSION) ?? true);
  }

  element("#update .primary", HTMLElement).addEventListener("click", async () => {
    await Promise.all((await versionsKept(site)).slice(0, -1).map((name) => caches.delete(name)));
    location.reload();
  });
  element("#update .later", HTMLElement).addEventListener("click", () => {
    banner.hidden = true;
  });
  try {
    navigator.serviceWorker.addEventListener("controllerchange", report);
    await report();
    const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    const lookForUpdate = () => document.hidden || registration.update().catch(() => {});
    addEventListener("online", lookForUpdate);
    document.addEventListener("visibilitychange", lookForUpdate);
    void lookForUpdate();
  } catch {
    // No network just now, or a sandbox or plain HTTP, where there are no workers. The page then makes no claim.
  }
}
