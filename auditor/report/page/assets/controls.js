// The form, the keys, the menu and the switches.

const tools = byId("tools");
const menu = document.querySelector("nav");
const isNarrow = () => getComputedStyle(menu).display === "flex";

function refilter() {
  filter();
  const results = parts.filter(isShown);
  const inView = (part) => part.getBoundingClientRect().bottom > 0 && part.getBoundingClientRect().top < innerHeight;
  if (!results.some(inView)) (results[0]?.closest("section") ?? byId("main")).scrollIntoView();
  remember();
}

function reset() {
  form.reset();
  refilter();
}

form.addEventListener("input", refilter);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (isNarrow()) tools.open = false;
  visit(records.find(isShown) ?? parts.find(isShown));
});
byId("clear").addEventListener("click", reset);
document.addEventListener("click", (event) => {
  if (isNarrow() && !tools.contains(event.target)) tools.open = false;
});

function step(direction) {
  const shown = records.filter(isShown);
  const current = shown.find((record) => record.contains(document.activeElement));
  const box = current?.getBoundingClientRect();
  if (box && box.bottom > 0 && box.top < innerHeight) return visit(shown[shown.indexOf(current) + direction]);
  const top = (record) => record.getBoundingClientRect().top;
  visit(direction > 0 ? shown.find((record) => top(record) >= 0) : shown.findLast((record) => top(record) < 0));
}

function startSearch() {
  tools.open = true;
  search.focus({ preventScroll: true });
}

const shortcuts = { "/": startSearch, j: () => step(1), k: () => step(-1), b: back };

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") return reset();
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select")) return;
  if (Object.hasOwn(shortcuts, event.key)) {
    event.preventDefault();
    shortcuts[event.key]();
  }
});

// The section in view, and the other steps of the route under the pointer

const entries = all("a", menu);

function markSection() {
  const reached = (link) => byId(link.hash.slice(1)).getBoundingClientRect().top <= innerHeight / 4;
  const filled = entries.filter((link) => !link.matches(".emptied"));
  const atEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  const current = atEnd ? filled.at(-1) : (filled.findLast(reached) ?? filled[0]);
  if (current?.ariaCurrent) return;
  for (const link of entries) link.ariaCurrent = link === current ? "true" : null;
  if (current) menu.scrollLeft = current.offsetLeft - (menu.clientWidth - current.offsetWidth) / 2;
}

addEventListener("scroll", markSection);
new ResizeObserver(markSection).observe(byId("main"));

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

const { dataset } = document.documentElement;
toggle("theme", dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches, (dark) => {
  dataset.theme = dark ? "dark" : "light";
  localStorage.auditorTheme = dataset.theme;
});
toggle("expand", history.state?.open?.length === folds.length, (open) => {
  unfolded.clear();
  for (const fold of folds) fold.open = open;
});

tools.hidden = false;
tools.open = !isNarrow();
arrive();
