"use strict";

const byId = (id) => document.getElementById(id);
const entries = [...document.querySelectorAll(".entry")];
const marks = [...document.querySelectorAll(".mark")];
const boxes = [...document.querySelectorAll("[name=verdict]")];
const search = byId("search");
const targetOf = (link) => byId(link.getAttribute("href").slice(1));
const rowOf = (entry) => entry.querySelector(".row");

// Where each finding stands in the report, and all that stand there.
const places = new Map();
for (const place of document.querySelectorAll("[data-findings]")) {
  const here = place.dataset.findings.split(" ").map((n) => byId(`f${n}`));
  for (const entry of here) places.set(entry, { place, here });
}

let selected = null;
let tabStop = null;
let searchTexts = null;

// The list is one stop for the tab key; the arrow keys move within it.
function moveTabStop(entry) {
  if (tabStop) rowOf(tabStop).tabIndex = -1;
  tabStop = entry;
  if (tabStop) rowOf(tabStop).tabIndex = 0;
}

function select(entry, { scroll = true } = {}) {
  if (selected) {
    rowOf(selected).removeAttribute("aria-current");
    places.get(selected)?.place.classList.remove("selected");
  }
  selected = entry;
  byId("detail").classList.toggle("open", Boolean(entry));
  byId("hint").hidden = Boolean(entry);
  const copies = [...(entry?.children ?? [])].map((child) => child.cloneNode(true));
  copies[0]?.removeAttribute("href");
  copies[0]?.removeAttribute("tabindex");
  byId("selection").replaceChildren(...copies);

  const { place, here = [] } = places.get(entry) ?? {};
  const others = here.filter((other) => other !== entry);
  const links = others.map((other) => Object.assign(rowOf(other).cloneNode(true), { tabIndex: 0 }));
  byId("related").hidden = !links.length;
  byId("related").lastElementChild.replaceChildren(...links);
  if (!entry) return;

  rowOf(entry).setAttribute("aria-current", "true");
  place?.classList.add("selected");
  if (!entry.hidden) {
    moveTabStop(entry);
    revealInList(entry);
  }
  if (scroll && place) revealInText(place);
}

function revealInText(place) {
  place.closest("details")?.setAttribute("open", "");
  place.scrollIntoView({ block: "center" });
}

function showSource(row) {
  document.querySelector(".cited")?.classList.remove("cited");
  row.classList.add("cited");
  revealInText(row);
}

// Unlike scrollIntoView, this leaves the page where it is.
function revealInList(entry) {
  const list = entry.parentElement;
  const lowest = entry.offsetTop + entry.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(entry.offsetTop, Math.max(list.scrollTop, lowest));
}

// The next of `items` in a direction that the filters leave visible.
function neighbour(items, index, direction, isShown) {
  const ahead = direction > 0 ? items.slice(index + 1) : items.slice(0, Math.max(index, 0)).reverse();
  return ahead.find(isShown);
}

function stepInList(direction) {
  const from = selected && !selected.hidden ? entries.indexOf(selected) : -1;
  const entry = neighbour(entries, from, direction, (other) => !other.hidden);
  if (entry) select(entry);
  return entry;
}

function stepInText(direction) {
  const from = marks.indexOf(places.get(selected)?.place.firstElementChild);
  const mark = neighbour(marks, from, direction, (other) => !other.matches(".dimmed"));
  if (!mark) return;
  select(places.get(targetOf(mark)).here.find((entry) => !entry.hidden));
  mark.focus({ preventScroll: true });
}

// Without the labels, which every finding has.
function searchText(entry) {
  const parts = entry.querySelectorAll(".row, dd");
  return [...parts].map((part) => part.textContent).join(" ").toLowerCase();
}

function filter() {
  const verdicts = boxes.filter((box) => box.checked).map((box) => box.value);
  const kind = byId("kind").value;
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length) searchTexts ??= entries.map(searchText);
  entries.forEach((entry, index) => {
    entry.hidden = !(
      verdicts.includes(entry.dataset.verdict) &&
      (!kind || entry.dataset.kind === kind) &&
      words.every((word) => searchTexts[index].includes(word))
    );
  });
  for (const mark of marks) {
    mark.classList.toggle("dimmed", places.get(targetOf(mark)).here.every((entry) => entry.hidden));
  }
  const shown = entries.filter((entry) => !entry.hidden);
  const format = (number) => number.toLocaleString(document.documentElement.lang);
  byId("shown").value = byId("shown").dataset.text
    .replace("{shown}", format(shown.length))
    .replace("{total}", format(entries.length));
  byId("filtered").hidden = shown.length === entries.length;
  byId("no-match").hidden = shown.length > 0 || !entries.length;
  if (!tabStop || tabStop.hidden) moveTabStop(shown[0]);
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { key, target } = event;
  const inList = target.closest("#findings");
  const focusRow = (entry) => entry && rowOf(entry).focus({ preventScroll: true });
  if (target.matches("#search, select")) {
    if (target !== search || key !== "Enter") return;
    select(null);
    focusRow(stepInList(1));
  } else if (key === "j" || (inList && key === "ArrowDown")) focusRow(stepInList(1));
  else if (key === "k" || (inList && key === "ArrowUp")) focusRow(stepInList(-1));
  else if (key === "ArrowRight" && !target.matches(".scroll")) stepInText(1);
  else if (key === "ArrowLeft" && !target.matches(".scroll")) stepInText(-1);
  else if (key === "/") search.focus();
  else if (key === "Escape") select(null);
  else if (/^[1-4]$/.test(key)) boxes[key - 1].click();
  else return;
  event.preventDefault();
}

function onClick(event) {
  const link = event.target.closest("a[href^='#f'], a.source");
  const button = event.target.closest("button");
  if (link) {
    event.preventDefault();
    if (link.matches(".source")) showSource(targetOf(link));
    else select(targetOf(link), { scroll: !link.closest("#report, #hierarchy") });
  } else if (button?.dataset.step) stepInList(Number(button.dataset.step));
  else if (button) select(null);
}

// "workpaper.html#f12" opens at finding 12.
function followAddress() {
  const entry = byId(location.hash.slice(1));
  if (entry?.matches(".entry")) select(entry);
}

for (const entry of entries) rowOf(entry).tabIndex = -1;
document.body.classList.add("live");
byId("filters").hidden = byId("detail").hidden = false;
byId("filters").addEventListener("input", filter);
document.addEventListener("keydown", onKey);
document.addEventListener("click", onClick);
addEventListener("hashchange", followAddress);
addEventListener("load", followAddress);
filter();
if (matchMedia("(min-width: 1100px)").matches) select(entries[0] ?? null, { scroll: false });
