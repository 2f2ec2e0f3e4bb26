// Showing only what the form asks for. A part with `data-text` answers to the search alone.

const PARTS = "[data-tags], [data-text]";
const form = byId("filters");
const fields = [...form.elements];
const search = form.elements.search;
const records = all("[data-record]");
const parts = all(PARTS);
const isShown = (part) => !part.hidden;

function passes(part, tags, patterns) {
  const lists = part.dataset.tags && JSON.parse(part.dataset.tags);
  if (lists && !lists.some((list) => tags.every((tag) => list.includes(tag)))) return false;
  const about = part.dataset.about && byId(part.dataset.about);
  return holds([part, about, part.closest("tr")?.cells[0]].filter(Boolean), patterns);
}

function filter() {
  const tags = all("select", form).filter((select) => select.value).map((select) => `${select.name}:${select.value}`);
  const patterns = patternsOf(search.value);
  const active = tags.length + patterns.length > 0;
  for (const part of parts) part.hidden = !passes(part, tags, patterns);
  // With only a filter set, prose would stand between the reader and the results.
  if (tags.length && !patterns.length) for (const part of all("[data-text]")) part.hidden = true;
  for (const group of all("[data-group]")) group.hidden = !all(PARTS, group).some(isShown);
  mark(parts.filter(isShown), patterns);
  for (const link of all("nav a")) recount(link, active);
  const shown = records.filter(isShown).length;
  const others = all("[data-text]").filter(isShown).length;
  const outside = `${others} ${others === 1 ? "match" : "matches"} outside the records`;
  byId("shown").textContent = !active ? "" : others && !shown ? outside : `${shown} of ${records.length} records shown`;
  byId("clear").hidden = !active;
}

function recount(link, active) {
  const section = byId(link.hash.slice(1));
  const count = link.querySelector(".count");
  const inside = all(PARTS, section);
  const emptied = active && inside.length > 0 && !inside.some(isShown);
  for (const element of [section, link]) element.classList.toggle("emptied", emptied);
  // A section of records counts those, and not the prose around them.
  const counted = count.dataset.all && section.querySelector("[data-tags]") ? all("[data-tags]", section) : inside;
  const shown = counted.filter(isShown).length;
  count.textContent = !active || !inside.length ? count.dataset.all : +count.dataset.all ? `${shown} of ${count.dataset.all}` : shown;
}
