// Shows the table as Python last drew it, and holds a card that is tapped before Python is up.
// See briscola/web/remembered.py. Anything doubtful leaves the table empty.
const REMEMBERED = "briscola.table";
const PLAYABLE_CARD = '[data-zone="hand"] button[data-card]';
const TAGS = /^(b|button|div|figcaption|figure|h2|i|p|small|span|svg|use)$/;
const ATTRIBUTES = /^(class|disabled|hidden|role|title|translate|viewBox|(aria|data)-[a-z-]+)$/;

// What a drawing is true of. A digest, so that the deck is not stored a second time.
function stampOf(match, settings) {
  let digest = 0xcbf29ce484222325n; // FNV-1a
  for (const letter of JSON.stringify([site.release, boot.language, match ?? "", settings ?? ""])) {
    digest = BigInt.asUintN(64, (digest ^ BigInt(letter.codePointAt(0))) * 0x100000001b3n);
  }
  return digest.toString(16);
}

const early = (boot.table = { stampOf, stamp: "", taps: [], undo: [], filled: [] });

// Puts back the built page's attributes. Content stays, for Python to keep where it is right.
early.release = () => early.undo.splice(0).reverse().forEach((undo) => undo());
early.sweep = (kept) => early.filled.splice(0).forEach((e) => kept.includes(e) || e.replaceChildren());

function forgetTable() {
  early.release();
  early.sweep([]);
  Object.assign(early, { stamp: "", taps: [] });
}

function stampNow() {
  // This tab's own records lead elsewhere, all but a deal that waits for the next match.
  const leadsElsewhere = (key) => key.startsWith("briscola.") && key !== "briscola.deal";
  if (location.hash || Object.keys(sessionStorage).some(leadsElsewhere)) return null;
  return stampOf(localStorage.getItem("briscola.match"), localStorage.getItem("briscola.settings"));
}

function change(element, name, value) {
  const put = (text) => (text === null ? element.removeAttribute(name) : element.setAttribute(name, text));
  const before = element.getAttribute(name);
  put(value);
  early.undo.push(() => put(before));
}

function isOurs({ name, value }) {
  if (name !== "href") return ATTRIBUTES.test(name);
  return value.startsWith("#icon-") || Object.values(site.sprites).includes(value.split("#")[0]);
}

// Parsed where nothing loads or runs, and refused unless it is the kind of markup that we draw.
function checkedMarkup(html) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const { localName, attributes } of content.querySelectorAll("*")) {
    if (!TAGS.test(localName) || ![...attributes].every(isOurs)) throw new Error("foreign markup");
  }
  return content;
}

function showTable({ stamp, deck, indices, playable, nodes }) {
  if (!stamp || stamp !== stampNow()) return;
  const table = document.querySelector("#table");
  for (const [selector, attributes, html] of nodes) {
    const element = document.querySelector(selector);
    if (!table.contains(element) || (html && element.firstChild)) throw new Error("foreign place");
    for (const [name, value] of Object.entries(attributes)) {
      if (name === "class" || !ATTRIBUTES.test(name)) throw new Error("foreign attribute");
      change(element, name, value);
    }
    if (!html) continue;
    element.append(checkedMarkup(html));
    early.filled.push(element);
  }
  change(root, "data-deck", deck);
  change(root, "data-indices", indices ? "" : null);
  change(root, "data-remembered", playable ? "playable" : "");
  for (const button of table.querySelectorAll("[data-action]")) change(button, "disabled", "");
  early.stamp = stamp;
}

function hold(card, sure) {
  if (boot.running || !card || root.dataset.remembered !== "playable") return;
  for (const other of document.querySelectorAll(PLAYABLE_CARD)) {
    change(other, "data-selected", other === card ? "" : null);
  }
  const { place, move } = card.dataset;
  early.taps = [...early.taps.filter((tap) => tap.place === place).slice(-1), { place, move, sure }];
}

function whileLoading(action) {
  try {
    if (!boot.running) action();
  } catch {
    forgetTable();
  }
}

parsed.then(() => {
  document.querySelector("#near-seat").hidden = false; // the empty table has three empty places
  whileLoading(() => showTable(JSON.parse(localStorage.getItem(REMEMBERED))));
});
for (const news of ["storage", "hashchange", "pageshow"]) {
  addEventListener(news, () => whileLoading(() => early.stamp === stampNow() || forgetTable()));
}
addEventListener("click", ({ target }) => hold(target.closest(PLAYABLE_CARD), false));
addEventListener("keydown", ({ key, code, ctrlKey, metaKey, altKey }) => {
  if (boot.running || ctrlKey || metaKey || altKey || document.querySelector("dialog[open]")) return;
  const digit = Number(key) || code?.replace("Digit", ""); // by its place, on AZERTY
  hold(document.querySelectorAll(PLAYABLE_CARD)[digit - 1], true);
});
