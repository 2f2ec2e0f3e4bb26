// Filters, shortcuts and the way back from a citation. The page is complete without them.
"use strict";

const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const form = byId("filters");
const search = form.elements.search;
const records = all("[data-record]");

// Filters

const texts = new Map();

// Source context is left out, or a search would match code that no record is about.
function textOf(element) {
  if (!element) return "";
  if (!texts.has(element)) {
    const copy = element.cloneNode(true);
    all(".context, .cited, dt", copy).forEach((part) => part.remove());
    texts.set(element, copy.textContent.toLowerCase());
  }
  return texts.get(element);
}

function passes(item, tags, words) {
  const lists = JSON.parse(item.dataset.tags);
  if (!lists.some((list) => tags.every((tag) => list.includes(tag)))) return false;
  if (!words.length) return true;
  const about = item.dataset.about && byId(item.dataset.about);
  const text = [item, about, item.closest("tr")?.cells[0]].map(textOf).join(" ");
  return words.every((word) => text.includes(word));
}

function filter() {
  const tags = all("select", form).map((select) => select.value).filter(Boolean);
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const active = tags.length + words.length > 0;
  for (const item of all("[data-tags]")) item.hidden = !passes(item, tags, words);
  for (const group of all("[data-group]")) group.hidden = all("[data-tags]", group).every((item) => item.hidden);
  for (const section of all("main > section")) {
    const items = all("[data-tags]", section);
    section.classList.toggle("emptied", items.length > 0 && items.every((item) => item.hidden));
  }
  const shown = records.filter((record) => !record.hidden).length;
  byId("shown").textContent = active ? `${shown} of ${records.length} records shown` : "";
  byId("clear").hidden = !active;
}

function clear() {
  form.reset();
  filter();
}

form.addEventListener("input", filter);
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target === search) visit(records.find((record) => !record.hidden));
});
form.addEventListener("submit", (event) => event.preventDefault());
byId("clear").addEventListener("click", clear);

// Moving about

function reveal(element) {
  if (element.closest("[hidden]")) clear();
  for (let fold = element.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

function visit(element, block = "start") {
  if (!element) return;
  reveal(element);
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block });
}

const trail = [];

document.addEventListener("click", (event) => {
  const link = event.target.closest('main a[href^="#"]');
  const target = link && byId(link.hash.slice(1));
  if (!target || event.ctrlKey || event.metaKey || event.shiftKey) return;
  reveal(target);
  if (target.contains(link)) return;
  trail.push(link);
  byId("back").hidden = false;
});

function back() {
  visit(trail.pop(), "center");
  byId("back").hidden = !trail.length;
}

byId("back").addEventListener("click", back);
addEventListener("hashchange", () => {
  const target = byId(location.hash.slice(1));
  if (target?.closest("[hidden]")) visit(target);
});

function step(direction) {
  const shown = records.filter((record) => !record.hidden);
  const current = shown.find((record) => record.contains(document.activeElement));
  const box = current?.getBoundingClientRect();
  if (box && box.bottom > 0 && box.top < innerHeight) return visit(shown[shown.indexOf(current) + direction]);
  const top = (record) => record.getBoundingClientRect().top;
  visit(direction > 0 ? shown.find((record) => top(record) >= 0) : shown.findLast((record) => top(record) < 0));
}

const shortcuts = { "/": () => visit(search, "nearest"), j: () => step(1), k: () => step(-1), b: back };

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") return clear();
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select")) return;
  if (Object.hasOwn(shortcuts, event.key)) {
    event.preventDefault();
    shortcuts[event.key]();
  }
});

// The section in view, and the other steps of the route under the pointer

const spy = new IntersectionObserver(
  (entries) => {
    const section = entries.findLast((entry) => entry.isIntersecting)?.target;
    if (section) for (const link of all("nav a")) link.ariaCurrent = link.hash === `#${section.id}` ? "true" : null;
  },
  { rootMargin: "-25% 0px -74% 0px" },
);
all("main > section").forEach((section) => spy.observe(section));

const nodes = all(".node");
for (const type of ["pointerover", "focusin"]) {
  document.addEventListener(type, (event) => {
    const about = event.target.closest(".node")?.dataset.about;
    for (const node of nodes) node.classList.toggle("kin", node.dataset.about === about);
  });
}

// Switches

function toggle(id, pressed, apply) {
  const button = byId(id);
  button.ariaPressed = String(pressed);
  button.addEventListener("click", () => {
    button.ariaPressed = String(button.ariaPressed !== "true");
    apply(button.ariaPressed === "true");
  });
}

toggle("expand", false, (open) => all("main details").forEach((fold) => (fold.open = open)));
toggle("theme", matchMedia("(prefers-color-scheme: dark)").matches, (dark) => {
  document.documentElement.dataset.theme = dark ? "dark" : "light";
});

byId("tools").hidden = false;
byId("tools").open = getComputedStyle(byId("tools").parentElement).position === "sticky";
// A browser may restore the form's values after a reload.
addEventListener("pageshow", filter);
