// Keeps the site, so that it starts with no network. Games are in IndexedDB, which this never touches.
// The builder puts `release` before this: the name of this build, and its files with their checksums.

// Several copies of the game may share a host.
const family = `unseen ${registration.scope} `;
const shelf = family + release.name;
const patience = 4000; // milliseconds to wait for the page, if there is one to fall back on

// A release is kept whole or not at all, so the one before serves until then.
async function keep() {
  const page = await fetch("./", { cache: "no-cache" });
  if (!page.ok || !(await page.clone().text()).includes(release.name)) {
    throw new Error("the page is not this release's");
  }
  const cache = await caches.open(shelf);
  await cache.addAll(Object.entries(release.files).map(([address, integrity]) => new Request(address, { integrity })));
  await cache.put("./", new Response(page.body, page));
  await skipWaiting();
}

async function dropOthers() {
  const others = (await caches.keys()).filter((name) => name.startsWith(family) && name !== shelf);
  await Promise.all(others.map((name) => caches.delete(name)));
}

// The page comes from the network if it can, which is how a new release is taken up.
async function page(request) {
  const kept = await caches.match("./", { cacheName: shelf });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) {
    return fresh;
  }
  const late = new Promise((resolve) => setTimeout(resolve, patience, kept));
  return Promise.race([fresh.then((response) => (response.status < 400 ? response : kept), () => kept), late]);
}

async function file(request) {
  return (await caches.match(request, { cacheName: shelf })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keep()));
addEventListener("activate", (event) => event.waitUntil(dropOthers()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.slice(registration.scope.length);
  if (!request.url.startsWith(registration.scope) || request.method !== "GET") {
    return;
  }
  if (request.mode === "navigate" && /^(index\.html)?([?#]|$)/.test(address)) {
    event.respondWith(page(request));
  } else if (Object.hasOwn(release.files, address)) {
    event.respondWith(file(request));
  }
});
