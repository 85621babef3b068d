// Keeps the whole site for offline play. The site build fills in RELEASE.
//
// Every file but the page sits in a folder named after its contents, and each folder has a cache of
// its own. So a page never gets a file of another release, and a release that leaves the runtime alone
// does not fetch it again.
const RELEASE = $release;
const SCOPE = self.registration.scope;
const cacheName = (folder) => `roundhouse ${SCOPE} ${folder}`;

async function keep(folder, files) {
  const cache = await caches.open(cacheName(folder));
  await Promise.all(
    files.map(async (file) => {
      if (await cache.match(file)) return;
      const inFolder = file.startsWith(folder);
      const response = await fetch(file, { cache: inFolder ? "force-cache" : "reload" });
      if (!response.ok) throw new Error(`${file} could not be fetched`);
      // A host in the middle of publishing may still have the last release's page.
      if (file === "./" && !(await response.clone().text()).includes(folder)) throw new Error("stale page");
      // A redirected response cannot answer a navigation, so only its body is kept.
      await cache.put(file, new Response(await response.blob(), { headers: response.headers }));
    }),
  );
}

self.addEventListener("install", (event) => {
  event.waitUntil(Promise.all(Object.entries(RELEASE).map(([folder, files]) => keep(folder, files))));
});

// Another tab may still be running the last release, so its files stay while any other tab is open.
async function sweep() {
  if ((await self.clients.matchAll({ type: "window" })).length > 1) return;
  if (self.registration.installing || self.registration.waiting) return;
  const current = Object.keys(RELEASE).map(cacheName);
  for (const name of await caches.keys()) {
    if (name.startsWith(cacheName("")) && !current.includes(name)) await caches.delete(name);
  }
}

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  if (event.data === "take over") self.skipWaiting();
  if (event.data?.running in RELEASE) event.waitUntil(sweep());
});

async function answer(request) {
  const path = new URL(request.url).pathname.slice(new URL(SCOPE).pathname.length);
  const wanted = path === "" || path === "index.html" ? SCOPE : request;
  const options = { ignoreSearch: true, ignoreVary: true };
  for (const folder of Object.keys(RELEASE)) {
    const kept = await caches.match(wanted, { ...options, cacheName: cacheName(folder) });
    if (kept) return kept;
  }
  return (await caches.match(request, options)) ?? fetch(request);
}

self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(SCOPE)) event.respondWith(answer(event.request));
});
