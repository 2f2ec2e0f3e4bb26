// The remembered theme. This runs before the page is drawn, so that the other one never flashes.
"use strict";

try {
  if (localStorage.auditorTheme) document.documentElement.dataset.theme = localStorage.auditorTheme;
} catch {
  // A sandboxed frame has no storage.
}
