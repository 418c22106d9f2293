// Keeps one whole release for offline play. Files are stored under their content hash, so two
// releases share what has not changed and can never be mixed.
"use strict";
const FILES = {}; // path to SHA-256, filled in by the build
const CACHE = `briscola:${registration.scope}`;

const keyOf = (path) => new URL(`${path}?${encodeURIComponent(FILES[path])}`, location).href;

async function download(path) {
  const integrity = `sha256-${FILES[path]}`;
  const address = path === "index.html" ? "./" : path;
  // The HTTP cache spares a second download, but may hold an older release or a login page.
  return fetch(address, { integrity }).catch(() => fetch(keyOf(path), { integrity, cache: "reload" }));
}

async function isIntact(path, response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest))) === FILES[path];
}

async function fillCache({ verify }) {
  const cache = await caches.open(CACHE);
  await Promise.all(
    Object.keys(FILES).map(async (path) => {
      const stored = await cache.match(keyOf(path), { ignoreVary: true });
      if (stored && (!verify || (await isIntact(path, stored)))) return;
      await cache.put(keyOf(path), await download(path));
    }),
  );
}

async function dropOtherReleases() {
  if (registration.installing || registration.waiting) return; // their files are here too
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.keys(FILES).map(keyOf));
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
}

// A cached response keeps its host's ten-minute expiry. Past that, Chromium would load and parse a
// whole sprite again for every card drawn, and keep gigabytes of the copies.
const neverStale = (sprite) =>
  new Response(sprite.body, {
    headers: { "Content-Type": "image/svg+xml", "Cache-Control": "max-age=31536000, immutable" },
  });

addEventListener("install", (event) => event.waitUntil(fillCache({ verify: true })));
addEventListener("activate", (event) => event.waitUntil(dropOtherReleases().then(() => clients.claim())));

addEventListener("message", (event) => {
  if (event.data === "take-over") skipWaiting();
  if (event.data === "check") {
    event.waitUntil(fillCache({ verify: false }).then(() => event.source.postMessage("offline-ready")));
  }
});

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(registration.scope)) return;
  const path = address.slice(registration.scope.length) || "index.html";
  if (!Object.hasOwn(FILES, path)) return;
  const stored = caches.match(keyOf(path), { cacheName: CACHE, ignoreVary: true });
  // If the browser has thrown the page itself away, a newer release is better than none.
  const fetchAgain = () => (path === "index.html" ? fetch(event.request) : download(path));
  const found = stored.then((response) => response ?? fetchAgain());
  const isSprite = path.startsWith("assets/") && path.endsWith(".svg");
  event.respondWith(found.then((response) => (isSprite && response.ok ? neverStale(response) : response)));
});
