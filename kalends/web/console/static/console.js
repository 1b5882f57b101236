// Keeps the parts of a page that are marked data-live up to date. All else works without it.
"use strict";

const POLL_MS = 1000;
const STALE_MS = 20000; // "3 min ago" ages even while the log stands still
const FOCUSABLE = "a[href], button, summary, [tabindex]";
const toggle = document.getElementById("live");
let position = document.body.dataset.position;
let loadedAt = Date.now();
let stopped = sessionStorage.getItem("stopped") === "yes";

function showState(words) {
  toggle.textContent = words;
  toggle.dataset.state = words;
}

async function load(address) {
  const response = await fetch(address, { headers: { "Kalends-Live": "1" } });
  if (response.redirected) location.reload(); // signed out
  if (!response.ok || response.redirected) throw new Error(`HTTP ${response.status}`);
  return response.text();
}

function isInUse(part) {
  const selection = getSelection();
  const selected = !selection.isCollapsed && selection.containsNode(part, true);
  return selected || part.querySelector(":popover-open") !== null;
}

// What was open, scrolled or focused stays so.
function replace(part, fresh) {
  for (const details of part.querySelectorAll("details[open]")) {
    fresh.querySelector(`#${details.id}`)?.setAttribute("open", "");
  }
  if (part.outerHTML === fresh.outerHTML) return;
  const before = [...part.querySelectorAll(FOCUSABLE)];
  const after = [...fresh.querySelectorAll(FOCUSABLE)];
  const scrolls = before.map((each) => [each.scrollLeft, each.scrollTop]);
  const focused = document.activeElement;
  part.replaceWith(fresh);
  scrolls.forEach(([x, y], index) => (x || y) && after[index]?.scrollTo(x, y));
  if (before.includes(focused)) {
    const href = focused.getAttribute("href");
    const twin = href && after.find((each) => each.getAttribute("href") === href);
    (twin || after[before.indexOf(focused)] || after.at(-1))?.focus({ preventScroll: true });
  }
}

async function refresh() {
  const latest = await load("/live");
  const busy = document.querySelector("[data-busy]");
  if (latest === position && !busy && Date.now() - loadedAt < STALE_MS) return;
  const page = new DOMParser().parseFromString(await load(location.href), "text/html");
  [position, loadedAt] = [page.body.dataset.position, Date.now()];
  for (const part of document.querySelectorAll("[data-live]")) {
    const fresh = page.getElementById(part.id);
    if (isInUse(part)) position = null;
    else if (fresh) replace(part, fresh);
  }
}

async function follow() {
  const began = Date.now();
  if (!stopped && !document.hidden) {
    await refresh().then(
      () => stopped || showState("Live"),
      () => stopped || showState("Offline"),
    );
  }
  // A page that is slow to make is asked for less often: the scheduler shares its process.
  setTimeout(follow, Math.min(STALE_MS, Math.max(POLL_MS, 20 * (Date.now() - began))));
}

if (toggle && document.querySelector("[data-live]")) {
  toggle.hidden = false;
  showState(stopped ? "Frozen" : "Live");
  toggle.addEventListener("click", () => {
    stopped = !stopped;
    sessionStorage.setItem("stopped", stopped ? "yes" : "no");
    showState(stopped ? "Frozen" : "Live");
  });
  setTimeout(follow, POLL_MS);
}

const zoneButton = document.querySelector("#zone button");
if (zoneButton) {
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const other = zoneButton.value === "UTC" ? own : "UTC";
  zoneButton.form.hidden = other === zoneButton.value;
  zoneButton.value = other;
  zoneButton.textContent = `Show times in ${other}`;
}

document.querySelector("textarea")?.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
    event.target.form.requestSubmit(event.target.form.elements.run);
  }
});

// A second click would send a backfill or a script twice.
document.addEventListener("submit", (event) => {
  if (event.target.method !== "post") return;
  if (event.target.dataset.sent) event.preventDefault();
  event.target.dataset.sent = "yes";
  setTimeout(() => delete event.target.dataset.sent, STALE_MS);
});
