// The list of hands: its page, its filter, and which hands are open.

import { drawHand } from "./checker_hand.js";
import { recall, remember } from "./checker_storage.js";
import { $ } from "./dom.js";
import { python } from "./python.js";

const pagers = [...document.querySelectorAll("#check .pager")];
let wanted = 1;
let opened = {}; // by a hand's key or a panel's id; false for one that was closed again
let drawn = new Map(); // a hand is drawn once, so that reading on does not disturb it
let scrollWanted = 0;
let isComplete = false;
let requests = 0;

const logOf = (key) => key.split("/")[0];

export function restorePages() {
  wanted = recall("page", 1, (page) => Number.isSafeInteger(page) && page > 0);
  opened = recall("open", {}, (open) => open.constructor === Object);
  $("faulty").checked = recall("faulty", false);
  scrollWanted = recall("scroll", 0);
  for (const panel of document.querySelectorAll("#check details[id]")) keepOpenState(panel, panel.id);
  // The browser cannot scroll back by itself, as the hands come long after the page.
  addEventListener("pagehide", () => remember("scroll", $("check").hidden ? 0 : scrollY));
}

function keepOpenState(details, key) {
  details.open = Boolean(opened[key]);
  details.ontoggle = () => remember("open", Object.assign(opened, { [key]: details.open }));
}

export function setPage(number) {
  remember("page", (wanted = Math.min(Math.max(Math.trunc(number) || 1, 1), Number.MAX_SAFE_INTEGER)));
}

// Before a new check of the logs `ids`.
export function clearHands(ids) {
  const isLive = (key) => $(key) || ids.includes(logOf(key));
  opened = Object.fromEntries(Object.entries(opened).filter(([key]) => isLive(key)));
  drawn = new Map();
  isComplete = false;
  requests++;
  $("hands").replaceChildren();
  for (const pager of pagers) pager.hidden = true;
}

export async function showPage(done = isComplete) {
  isComplete = done;
  const request = ++requests;
  const { number, pages, hands } = await python("checker.page", { number: wanted, faulty: $("faulty").checked });
  if (request !== requests || (number < wanted && !done)) return; // reading has yet to get there
  setPage(number);
  for (const pager of pagers) drawPager(pager, number, pages);
  openOne(hands.filter(({ key }) => logOf(key) === logOf(hands[0].key)));
  drawn = new Map(hands.map((hand) => [hand.key, drawn.get(hand.key) ?? newHand(hand)]));
  const nodes = [...drawn.values()];
  const shown = $("hands").children;
  if (nodes.length !== shown.length || nodes.some((node, at) => node !== shown[at])) $("hands").replaceChildren(...nodes);
  if (scrollWanted && !$("check").hidden) scrollTo({ top: scrollWanted, behavior: "instant" });
  scrollWanted = 0;
}

// The page's first log shows its first fault, unless one of its hands has been open already.
function openOne(hands) {
  if (!hands.length || hands.some(({ key }) => key in opened)) return;
  const { key } = hands.find(({ verdict }) => verdict !== "valid") ?? hands[0];
  opened[key] = true;
  if (drawn.has(key)) drawn.get(key).open = true;
}

function newHand(hand) {
  const details = drawHand(hand);
  keepOpenState(details, hand.key);
  return details;
}

function drawPager(pager, number, pages) {
  const input = pager.querySelector("input");
  pager.hidden = pages === 1;
  if (isComplete || input !== document.activeElement) input.value = number;
  input.max = pager.querySelector(".page-count").textContent = pages;
  pager.querySelector(".previous").disabled = number === 1;
  pager.querySelector(".next").disabled = number === pages;
}

async function turnTo(number) {
  setPage(number);
  await showPage();
  if ($("above-hands").getBoundingClientRect().top < 0) $("above-hands").scrollIntoView({ behavior: "instant" });
}

for (const pager of pagers) {
  pager.querySelector("input").onchange = ({ target }) => turnTo(+target.value);
  pager.querySelector(".previous").onclick = () => turnTo(wanted - 1);
  pager.querySelector(".next").onclick = () => turnTo(wanted + 1);
}

$("faulty").onchange = () => {
  remember("faulty", $("faulty").checked);
  turnTo(1);
};
