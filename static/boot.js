// Starts the page: picks the language, remembers an early Start, fetches the runtime with
// progress, and says so if Python never arrives. Everything else is Python.
(() => {
  "use strict";
  const STALLED_MS = 20000;
  const SLOW_START_MS = 60000;
  const root = document.documentElement;
  const site = JSON.parse(document.currentScript.dataset.site);
  const address = (path) => new URL(path.split("?")[0], location.href).href;
  const boot = (window.briscolaBoot = { site, touched: [], stashed: Promise.resolve() });

  const known = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  root.lang = boot.language = known.find((code) => code === "it" || code === "en") ?? "en";
  root.dataset.screen = "menu";
  let settings;
  try {
    if (localStorage.getItem("briscola.match")) root.dataset.screen = "table";
    settings = JSON.parse(localStorage.getItem("briscola.settings"));
    if (["en", "it"].includes(settings?.language)) root.lang = settings.language;
    root.toggleAttribute("data-no-offer", settings?.offer_lesson === false);
  } catch {
    // Python explains refused or damaged storage.
  }

  addEventListener("input", ({ target }) => boot.running || boot.touched.push(target.name));
  addEventListener("submit", ({ target }) => {
    if (target.id === "setup" && !boot.running) root.dataset.starting = "";
  });
  addEventListener("click", async ({ target }) => {
    const panel = !boot.running && target.closest("[data-panel]:enabled")?.dataset.panel;
    if (["rules", "fair"].includes(panel)) document.getElementById(panel).showModal();
    if (!target.closest("#retry")) return;
    // If a faulty release is the cause, its successor may be waiting.
    const waiting = (await navigator.serviceWorker?.getRegistration().catch(() => null))?.waiting;
    waiting?.addEventListener("statechange", () => location.reload(), { once: true });
    waiting?.postMessage("take-over");
    setTimeout(() => location.reload(), waiting ? STALLED_MS : 0);
  });

  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  // Only a head start on the deck that Python is about to ask for.
  const deck = site.sprites[settings?.deck] ?? site.sprites[root.lang === "it" ? "italian" : "french"];
  parsed.then(() => document.querySelector("#deck").setAttribute("href", `${deck}#none`));
  const fail = async (fault) => {
    await parsed;
    if (boot.running || root.dataset.fault) return;
    root.dataset.fault = fault;
    document.body.dataset.phase = "error";
  };
  if (typeof WebAssembly !== "object") return void fail("no-wasm");

  let watchdog;
  let received = 0;
  const total = site.downloads.reduce((sum, file) => sum + file.size, 0);
  const progressed = (bytes) => {
    received += bytes;
    document.querySelector("#loading progress")?.setAttribute("value", (0.95 * received) / total);
    clearTimeout(watchdog);
    watchdog = setTimeout(fail, received < total ? STALLED_MS : SLOW_START_MS, "stalled");
  };

  async function download({ path, size, hash, checked }) {
    const response = await fetch(path, checked ? { integrity: `sha256-${hash}` } : {});
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    if (navigator.serviceWorker?.controller) {
      progressed(size);
      return response;
    }
    // Left where the service worker will look, so that a first visit downloads each file once.
    const copy = response.clone();
    const key = `${path.split("?")[0]}?${encodeURIComponent(hash)}`;
    const stash = window.caches?.open(`briscola:${address("./")}`).then((c) => c.put(key, copy));
    boot.stashed = Promise.allSettled([boot.stashed, stash]);
    count(response.clone().body.getReader()).catch(() => fail("download"));
    return response;
  }

  async function count(reader) {
    for (let part; !(part = await reader.read()).done; ) progressed(part.value.length);
  }

  // PyScript asks for these one after another. They all start now, and are handed over on request.
  const early = new Map(site.downloads.map((file) => [address(file.path), download(file)]));
  for (const response of early.values()) response.catch(() => fail("download"));
  const plainFetch = window.fetch;
  window.fetch = (resource, options) => {
    const url = address(String(resource.url ?? resource));
    const response = early.get(url);
    early.delete(url);
    if (!early.size) window.fetch = plainFetch;
    return response ?? plainFetch(resource, options);
  };
  progressed(0);
  addEventListener("unhandledrejection", () => fail("download"));

  // Parsed while the page is, instead of one by one when PyScript gets to them. PyScript
  // also keeps quiet about some that are missing.
  for (const path of site.modules) {
    const hint = { rel: "modulepreload", href: path, onerror: () => fail("download") };
    document.head.append(Object.assign(document.createElement("link"), hint));
  }

  parsed
    .then(() => import(address(site.pyscript)))
    .then(({ hooks }) => {
      // PyScript builds this worker hook with `Function`, which our security policy forbids.
      hooks.worker.onBeforeRunAsync.clear();
      // The archive comes first, so that its compiled copy of `pyscript` is the one imported.
      hooks.main.onReady.add(({ run }) => run("import sys; sys.path.insert(0, 'app.zip')"));
      addEventListener("py:done", () => fail("crash"));
    })
    .catch(() => fail("download"));
})();
