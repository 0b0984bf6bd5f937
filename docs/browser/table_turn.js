// Draws the player's own part of the table: the prompt, the cards, the buttons and the advice.

import { $, element, face } from "./dom.js";
import { python } from "./python.js";

const discards = new Set();
let state, act;

const offered = (choice) => state.choices.includes(choice);

export function drawTurn(next, onMove) {
  const turnOf = (table) => JSON.stringify([table?.at, table?.cards]);
  if (turnOf(next) !== turnOf(state)) discards.clear();
  [state, act] = [next, onMove];
  $("message").textContent = state.message;
  $("lesson").textContent = state.lesson;
  $("advice").textContent = "";
  explain(state.refusal);
  $("cards").setAttribute("aria-label", state.labels.your_cards);
  $("cards").replaceChildren(...state.cards.map(heldCard));
  $("actions").replaceChildren(...["draw", "stay", "fold", "deal"].filter(offered).map(button));
  if (!offered("wait") && !offered("deal")) $("actions").append(hintButton());
  markDiscards();
}

function explain(refusal) {
  $("why").textContent = refusal ?? "";
}

function heldCard({ card, face: printed, caption, why }) {
  const legal = offered("play") && !why;
  const node = element("button", { held: true, legal, barred: why }, face(card, printed), element("small", "", caption));
  node.dataset.card = card;
  node.disabled = !offered("play") && !offered("draw");
  node.setAttribute("aria-label", why ? `${printed.name}. ${why}` : printed.name);
  node.onfocus = () => explain(why);
  if (why) {
    node.title = why;
    node.onclick = () => explain(why);
  } else if (legal) {
    node.onclick = once(() => act("play", [card]));
  } else {
    node.onclick = () => pick(card);
  }
  return node;
}

const canPick = (card) => discards.has(card) || discards.size < state.discard_limit;

function pick(card) {
  if (!canPick(card)) return explain(state.labels.discard_limit);
  if (!discards.delete(card)) discards.add(card);
  explain(null);
  markDiscards();
}

function markDiscards() {
  if (!offered("draw")) return;
  for (const node of $("cards").children) {
    const picked = discards.has(node.dataset.card);
    node.setAttribute("aria-pressed", picked);
    node.classList.toggle("barred", !canPick(node.dataset.card));
    node.lastChild.textContent = picked ? state.labels.discard : "";
  }
  $("draw").textContent = state.labels.draws[discards.size];
}

function button(action) {
  const node = element("button", { primary: action !== "fold" }, state.labels[action]);
  node.id = action;
  node.onclick = once(() => act(action, [...discards]));
  return node;
}

// The second click of a double click could land on whatever is drawn there next.
const once = (move) => (click) => click.detail < 2 && move();

function hintButton() {
  const node = element("button", "", state.labels.hint);
  let advice; // asked for once a turn, as it holds up every other call
  node.id = "hint";
  node.onclick = async () => {
    explain(null);
    $("advice").textContent = state.labels.thinking;
    const text = await (advice ??= python("game.hint", { at: state.at }));
    // Once the table is redrawn this button is gone, and its answer is stale.
    if (node.isConnected) $("advice").textContent = text;
  };
  return node;
}
