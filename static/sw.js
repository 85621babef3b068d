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
      // The browser's own copy of a file in a folder will do, unless what it has kept is an error.
      let response = file.startsWith(folder) ? await fetch(file, { cache: "force-cache" }) : null;
      if (!response?.ok) response = await fetch(file, { cache: "reload" });
      if (!response.ok) throw new Error(`${file} could not be fetched`);
      // A host in the middle of publishing may still have the last release's page.
      if (file === "./" && !(await response.clone().text()).includes(folder)) throw new Error("stale page");
      // A redirected response cannot answer a navigation, so only its body is kept.
      await cache.put(file, new Response(await response.blob(), { headers: response.headers }));
    }),
  );
}

const keepAll = () => Promise.all(Object.entries(RELEASE).map(([folder, files]) => keep(folder, files)));

self.addEventListener("install", (event) => event.waitUntil(keepAll()));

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

// An empty entry beside the page says that this release has been seen to start.
const STARTED = "started";
const APP = Object.keys(RELEASE).find((folder) => RELEASE[folder].includes("./"));

// Whether the release that a page is running can now be played offline.
async function isKept(running) {
  if (running !== APP) return false;
  try {
    await (await caches.open(cacheName(APP))).put(STARTED, new Response());
    await keepAll();
    await sweep();
    return true;
  } catch {
    return false;
  }
}

// A release may be too broken even to ask for the next.
async function giveWayUnlessStarted() {
  const { waiting } = self.registration;
  if (waiting && !(await caches.match(STARTED, { cacheName: cacheName(APP) }))) waiting.postMessage("take over");
}

self.addEventListener("message", (event) => {
  const { data, ports } = event;
  if (data === "take over") self.skipWaiting();
  if (data?.running) event.waitUntil(isKept(data.running).then((isWhole) => ports[0]?.postMessage(isWhole)));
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
  if (event.request.mode === "navigate") event.waitUntil(giveWayUnlessStarted());
  if (event.request.method === "GET" && event.request.url.startsWith(SCOPE)) event.respondWith(answer(event.request));
});

// A notification's tag is the fragment of its game. A tab that has that game is the best to bring up.
async function bringUp(fragment) {
  const address = `${SCOPE}#${fragment}`;
  const tabs = await self.clients.matchAll({ type: "window" });
  const tab = tabs.find(({ url }) => url.endsWith(`#${fragment}`)) ?? tabs[0];
  if (!tab) return self.clients.openWindow(address);
  tab.postMessage({ bringUp: fragment });
  return tab.focus();
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(bringUp(event.notification.tag));
});
