/** The service worker. Never rename its file: tablets that have it look for updates at that address. */

import { cacheName, cachesOf, versionsKept } from "../src/versions";

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build: the version, and each file with its hash where hosts leave it as it is. */
declare const VERSION: string;
declare const FILES: Record<string, string>;

const site = self.registration.scope;
const own = cacheName(site, VERSION);

async function download(assets: RequestCache): Promise<void> {
  const cache = await caches.open(own);
  try {
    await cache.addAll(
      Object.entries(FILES).map(
        ([path, integrity]) => new Request(site + path, { integrity, cache: integrity ? assets : "no-cache" }),
      ),
    );
    const page = await (await cache.match(site))?.text();
    if (!page?.includes(VERSION)) throw new Error("The page belongs to another version.");
  } catch (error) {
    await caches.delete(own);
    throw error;
  }
}

self.addEventListener("install", (event) => {
  // The page has just fetched most of it, but a damaged copy in the HTTP cache must not block it for ever.
  const whole = versionsKept(site).then((kept) =>
    kept.includes(own) ? undefined : download("default").catch(() => download("reload")),
  );
  event.waitUntil(whole.then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  const tidy = async () => {
    const [inUse] = await versionsKept(site);
    const ours = await cachesOf(site);
    await Promise.all(ours.filter((name) => name !== inUse && name !== own).map((name) => caches.delete(name)));
    await self.clients.claim();
  };
  event.waitUntil(tidy());
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(site)) return;
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  // Caches are searched oldest first, which is the version in use.
  const kept = caches.match(address, { ignoreVary: true }).catch(() => undefined);
  event.respondWith(kept.then((response) => response ?? fetch(request)));
});
