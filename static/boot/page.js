// What the page does before Python is up: it picks the language, opens the rules, remembers an
// early Start, and says so if Python never arrives. The build joins this folder into one script.
const STALLED_MS = 20000;
const SPARE_ENTRY = "briscola"; // Python knows the history entry that Back spends by this state
const root = document.documentElement;
const site = JSON.parse(document.currentScript.dataset.site);
const boot = (window.briscolaBoot = { site, touched: [], stashed: Promise.resolve() });
const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
const loaded = new Promise((resolve) => addEventListener("load", resolve));

const known = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
root.lang = boot.language = known.find((code) => code === "it" || code === "en") ?? "en";
root.dataset.booted = "";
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

root.dataset.language = root.lang; // which, unlike `lang`, no page translator rewrites

// Only a head start on the deck that Python is about to ask for.
const deck = site.sprites[settings?.deck] ?? site.sprites[root.lang === "it" ? "napoletane" : "french"];
parsed.then(() => document.querySelector("#deck")?.setAttribute("href", `${deck}#none`));

addEventListener("input", ({ target }) => boot.running || boot.touched.push(target.name));
addEventListener("submit", ({ target }) => {
  if (target.id === "setup" && !boot.running) root.dataset.starting = "";
});
addEventListener("click", ({ target }) => {
  const panel = !boot.running && target.closest("[data-panel]:enabled")?.dataset.panel;
  if (["rules", "fair"].includes(panel)) openEarly(document.getElementById(panel));
  if (target.closest("#retry")) retry();
});

function openEarly(panel) {
  panel.showModal();
  const link = location.href;
  const goBack = () => boot.running || history.state !== SPARE_ENTRY || history.back();
  const wentBack = () => boot.running || (history.replaceState(null, "", link), panel.close());
  addEventListener("popstate", wentBack, { once: true });
  if (history.state === SPARE_ENTRY) return;
  // A link moves to the new entry, or a later Back would open it a second time.
  history.replaceState(null, "", location.pathname + location.search);
  history.pushState(SPARE_ENTRY, "", link);
  panel.addEventListener("close", goBack, { once: true });
}

async function fail(fault) {
  await parsed;
  if (boot.running || (root.dataset.fault ?? "stalled") !== "stalled") return;
  root.dataset.fault = fault;
  document.body.dataset.phase = "error";
  for (const panel of document.querySelectorAll("dialog[open]")) panel.close();
}

async function retry() {
  setTimeout(() => location.reload(), STALLED_MS);
  // A reload would take a bad stylesheet from the HTTP cache again. Downloads mend their own.
  if (!isStyled()) await download(site.stylesheet).catch(() => null);
  // If a faulty release is the cause, its successor may be waiting.
  const waiting = (await navigator.serviceWorker?.getRegistration().catch(() => null))?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => location.reload(), { once: true });
  waiting.postMessage("take-over");
}

function isStyled() {
  return getComputedStyle(root).getPropertyValue("--styled");
}

// Without its stylesheet the page would show every screen at once, and every fault.
async function requireStyles() {
  if (!isStyled()) await loaded;
  if (isStyled()) return;
  const fault = document.querySelector("#fault");
  fault.parentNode.replaceChildren(fault);
  const others = `[data-when]:not([data-when~="download"]), [data-in]:not([data-in="${root.dataset.language}"])`;
  for (const text of fault.querySelectorAll(others)) text.remove();
  throw new Error("the stylesheet did not arrive");
}
