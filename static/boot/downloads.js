// Fetches the site's files, and lets none through that differs from what the build wrote: a
// network's login page answers any address with status 200, and may stay in the HTTP cache.
const address = (path) => new URL(path.split("?")[0], location.href).href;
const plainFetch = window.fetch.bind(window);

async function download(file, onProgress = () => {}) {
  const attempt = (cache) => checkedFetch(file, cache, onProgress);
  const response = await attempt("default").catch(() => attempt("reload"));
  onProgress(file.size);
  return response;
}
boot.download = download;

async function checkedFetch(file, cache, onProgress) {
  const controlled = navigator.serviceWorker?.controller;
  // The browser's own check reports no progress, but it is the only one over plain HTTP. The
  // service worker has checked its files, though a fixed name may be another release's.
  const browserChecks = controlled ? file.path.includes("?") : !crypto.subtle;
  const integrity = browserChecks ? `sha256-${file.hash}` : "";
  const response = await plainFetch(file.path, { cache, integrity });
  if (!response.ok) throw new Error(`${file.path}: ${response.status}`);
  if (controlled || browserChecks) return response;
  const content = await readAll(response.clone(), file.size, onProgress);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  if (btoa(String.fromCharCode(...digest)) !== file.hash) throw new Error(`${file.path}: altered`);
  stash(file, response.clone());
  return response;
}

// Throws as soon as there is more than `size`.
async function readAll(response, size, onProgress) {
  const [reader, content] = [response.body.getReader(), new Uint8Array(size)];
  let received = 0;
  for (let part; !(part = await reader.read()).done; ) {
    content.set(part.value, received);
    onProgress((received += part.value.length));
  }
  return content.subarray(0, received);
}

// Left where the service worker will look, so that a first visit downloads each file once.
function stash({ path, hash }, response) {
  const key = `${path.split("?")[0]}?${encodeURIComponent(hash)}`;
  const put = async () => (await caches.open(`briscola:${address("./")}`)).put(key, response);
  boot.stashed = Promise.allSettled([boot.stashed, put()]);
}
