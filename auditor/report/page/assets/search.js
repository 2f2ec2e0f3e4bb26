// Finding words in a part of the page, and marking them. The page is complete without its scripts.
"use strict";

const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

// Source context is left out, or a search would match code that no record is about.
const UNSEARCHED = ".context, .cited, .rank, .unseen, .verdict h4, dt, thead";
const MOST_MARKS = 5000; // a single letter would otherwise stall the typing
const contents = new Map();
const marks = new Highlight();
const unfolded = new Set(); // the folds that only the search has opened
CSS.highlights.set("found", marks);

// An element's text, and where in it each text node starts.
function contentOf(element) {
  if (!contents.has(element)) {
    const content = { text: "", nodes: [] };
    const read = (node) => {
      if (node.nodeType === Node.TEXT_NODE) {
        content.nodes.push({ node, start: content.text.length });
        content.text += node.data;
      } else if (!node.matches(UNSEARCHED)) {
        node.childNodes.forEach(read);
        if (node.matches("p, td, th, dd, li")) content.text += "\n";
      }
    };
    read(element);
    contents.set(element, content);
  }
  return contents.get(element);
}

const patternsOf = (query) => (query.match(/\S+/g) ?? []).map((word) => new RegExp(RegExp.escape(word), "gi"));

const holds = (elements, patterns) =>
  patterns.every((pattern) => elements.some((element) => contentOf(element).text.search(pattern) >= 0));

function* matches(element, pattern) {
  const { text, nodes } = contentOf(element);
  let at = 0;
  const seek = (offset) => {
    while (nodes[at + 1]?.start <= offset) at++;
    return nodes[at];
  };
  for (const { index, 0: word } of text.matchAll(pattern)) {
    const [first, last] = [seek(index), seek(index + word.length - 1)];
    yield new StaticRange({
      startContainer: first.node,
      startOffset: index - first.start,
      endContainer: last.node,
      endOffset: index + word.length - last.start,
    });
  }
}

// The closed folds that hide a node. A fold does not hide its own summary.
function foldsOver(node) {
  const folds = [];
  for (let child = node; child.parentElement; child = child.parentElement) {
    if (child.parentElement.matches("details:not([open])") && child.localName !== "summary") folds.push(child.parentElement);
  }
  return folds;
}

// Each result is unfolded just far enough to show every word once.
function mark(results, patterns) {
  marks.clear();
  unfolded.forEach((fold) => (fold.open = false));
  unfolded.clear();
  for (const result of results) {
    for (const pattern of patterns) {
      if (marks.size > MOST_MARKS) return;
      const ranges = [...matches(result, pattern)];
      ranges.forEach((range) => marks.add(range));
      const [fewest = []] = ranges.map((range) => foldsOver(range.startContainer)).sort((a, b) => a.length - b.length);
      for (const fold of fewest) {
        fold.open = true;
        unfolded.add(fold);
      }
    }
  }
}
