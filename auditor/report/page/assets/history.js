// The address holds the filters and the place. Each entry of the browser's history also remembers
// what was unfolded, how far the page was scrolled and which link was followed.

const folds = all("main details");
const links = all('a[href^="#"], a[href^="?"]');
const addressed = () => byId(location.hash.slice(1));
let depth = history.state?.depth ?? 0; // how many entries of this page lie behind this one
let pending;

// Other parameters stay, as a server may need them.
function addressWith(filters, hash = location.hash) {
  const address = Object.assign(new URL(location), { hash });
  for (const { name } of fields) {
    if (filters.get(name)?.trim()) address.searchParams.set(name, filters.get(name));
    else address.searchParams.delete(name);
  }
  return address;
}

function remember(followed = history.state?.followed) {
  clearTimeout(pending);
  const address = addressWith(new FormData(form));
  // A link to a hidden part would clear the filters that it came with.
  if (addressed() && isFilteredOut(addressed())) address.hash = "";
  const indices = (wanted) => folds.flatMap((fold, index) => (wanted(fold) ? [index] : []));
  const state = { depth, followed, top: scrollY, size: folds.length };
  state.open = indices((fold) => fold.open);
  state.unfolded = indices((fold) => unfolded.has(fold));
  history.replaceState(state, "", address);
  byId("back").hidden = !depth;
}

// Browsers refuse a page that writes its history too often.
function rememberSoon() {
  clearTimeout(pending);
  pending = setTimeout(remember, 150);
}

function arrive() {
  const { state } = history;
  const asked = new URLSearchParams(location.search);
  for (const field of fields) {
    field.value = asked.get(field.name) ?? "";
    if (field.selectedIndex < 0) field.value = "";
  }
  filter();
  if (state?.size === folds.length) {
    const open = new Set(state.open);
    folds.forEach((fold, index) => (fold.open = open.has(index)));
    unfolded.clear();
    state.unfolded.forEach((index) => unfolded.add(folds[index]));
    links[state.followed]?.focus({ preventScroll: true });
    scrollTo(0, state.top);
  } else {
    visit(addressed());
  }
  remember();
}

const isFilteredOut = (element) => element.closest("[hidden], main .emptied > *");

function clear() {
  form.reset();
  filter();
}

function visit(element, block = "start") {
  if (!element) return;
  if (isFilteredOut(element)) clear();
  const own = element.matches("details") ? [element] : all(":scope > .source", element);
  for (const fold of [...foldsOver(element), ...own]) fold.open = true;
  for (const fold of unfolded) if (fold.contains(element)) unfolded.delete(fold);
  (element.querySelector(":scope > summary") ?? element).focus({ preventScroll: true });
  element.scrollIntoView({ block });
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!links.includes(link) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  remember(links.indexOf(link));
  const setsFilters = link.getAttribute("href").startsWith("?");
  if (!setsFilters && link.hash !== location.hash) return; // the browser follows it, and popstate comes
  event.preventDefault();
  const address = addressWith(new URLSearchParams(link.search), link.hash);
  if (address.href === location.href) return visit(addressed());
  history.pushState(null, "", address);
  depth += 1;
  arrive();
});

addEventListener("popstate", () => {
  depth = history.state?.depth ?? depth + 1;
  arrive();
});
// After a reload, Firefox goes to the fragment once the page is parsed.
const reloadedAt = history.state?.top;
if (reloadedAt !== undefined) addEventListener("load", () => scrollTo(0, reloadedAt));
addEventListener("scroll", rememberSoon);
document.addEventListener("toggle", rememberSoon, true);
addEventListener("beforeunload", () => remember());

function back() {
  if (depth) history.back();
}

byId("back").addEventListener("click", back);
history.scrollRestoration = "manual";
