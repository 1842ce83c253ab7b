// Precaches the whole build, in a cache for each version.
//
// Workbox would delete the old version's files on activation, but a tab that is still on that
// version starts workers and loads chunks at any time. So old caches stay until no other tab is open.
declare const self: ServiceWorkerGlobalScope & {
  __WB_MANIFEST: { url: string; revision: string | null }[];
};

const files = self.__WB_MANIFEST;
// Other sites on this origin have caches too, and may even be other copies of this one.
const prefix = `mumoore ${self.registration.scope} `;
// Files without a revision have a hash in their name, which index.html's revision depends on.
const current = prefix + files.map(({ revision }) => revision?.slice(0, 8) ?? "").join("");

async function ours(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(prefix));
}

async function precache(): Promise<void> {
  const cache = await caches.open(current);
  await Promise.all(
    files.map(async ({ url, revision }) => {
      const response = await fetch(revision ? `${url}?revision=${revision}` : url);
      if (!response.ok) throw new Error(`${url}: ${response.status}`);
      await cache.put(url, new Response(response.body, response)); // Forgets any redirect.
    }),
  );
}

async function sweep(): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window" });
  if (tabs.length > 1 || self.registration.installing || self.registration.waiting) return;
  for (const name of await ours()) if (name !== current) await caches.delete(name);
}

async function respond(request: Request): Promise<Response> {
  const url = request.url.split(/[?#]/)[0];
  const key = url === self.registration.scope ? `${url}index.html` : url;
  for (const cacheName of [current, ...(await ours())]) {
    const cached = await caches.match(key, { cacheName, ignoreVary: true });
    if (cached) return cached;
  }
  return fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(precache()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => {
  if (event.data === "activate") void self.skipWaiting();
  if (event.data === "sweep") event.waitUntil(sweep());
});
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(self.registration.scope))
    event.respondWith(respond(event.request));
});

export {};
