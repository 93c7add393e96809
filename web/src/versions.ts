/** Each version of the site is one cache. The oldest whole one is in use, until the user agrees to drop it. */

export const cacheName = (site: string, version: string) => `elbowroom ${site} ${version}`;

export const cachesOf = async (site: string) =>
  (await caches.keys()).filter((name) => name.startsWith(cacheName(site, "")));

/** Oldest first. A cache is filled all at once, so one that has the page has everything. */
export async function versionsKept(site: string): Promise<string[]> {
  const names = await cachesOf(site);
  const pages = await Promise.all(names.map((cacheName) => caches.match(site, { cacheName })));
  return names.filter((_, index) => pages[index]);
}
