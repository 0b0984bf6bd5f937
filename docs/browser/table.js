// Draws the table that table.py describes, and sends back what was clicked.

import { $, element, face } from "./dom.js";
import { python } from "./python.js";

const room = document.querySelector(".room");
const discards = new Set();
let state, timer;
let asked = 0;

export function newGame() {
  const query = new URLSearchParams(location.search);
  const [seed, language] = [query.get("seed"), query.get("language") ?? "en"];
  return ask("game.start", { players: +$("players").value, preset: $("preset").value, seed, language });
}

export const resumeGame = newGame;

const act = (action, cards = []) => ask("game.act", { at: state.at, action, cards });

async function ask(name, options) {
  clearTimeout(timer);
  const ticket = ++asked;
  const answer = await python(name, options);
  if (ticket !== asked) return;
  if (!answer.refusal) discards.clear();
  state = answer;
  draw();
  if (state.choices.includes("wait")) {
    timer = setTimeout(() => act("wait"), $("pace").value * (state.trick_over ? 2 : 1));
  }
}

function draw() {
  const hadFocus = room.contains(document.activeElement);
  room.dataset.at = state.at;
  room.lang = state.language;
  $("hand-number").textContent = state.labels.hand;
  $("trumps").replaceChildren(state.labels.trumps, face(state.turn_up, state.turn_up_face));
  $("pot").textContent = state.pot;
  $("seats").replaceChildren(...state.seats.flatMap(seat));
  $("message").textContent = state.message;
  $("why").textContent = state.refusal ?? "";
  $("cards").replaceChildren(...state.cards.map(heldCard));
  $("actions").replaceChildren(...["draw", "stay", "fold", "deal"].filter(offered).map(button));
  $("save-log").disabled = $("check-game").disabled = !state.finished;
  markDiscards();
  // The buttons are new, so keep a keyboard's place. While others play, the room holds it.
  if (hadFocus) (room.querySelector("button:enabled:not(.barred)") ?? room).focus({ preventScroll: true });
}

const offered = (choice) => state.choices.includes(choice);

function seat(player, place, { length }) {
  const { name, chips, note, card, net, dealer, folded, won, bourred, took, led } = player;
  const plate = element(
    "div",
    { seat: true, "to-act": player.to_act, folded, won, bourred },
    dealer && Object.assign(element("abbr", "dealer", state.labels.dealer[0]), { title: state.labels.dealer }),
    element("b", "", name),
    element("span", "stack", chips, !!net && element("em", net > 0 ? "up" : "down", net > 0 ? `+${net}` : net)),
    element("small", "", note),
  );
  const played = card && element("div", { played: true, took, led }, face(card, player.face));
  // Clockwise, from the bottom of the screen.
  const angle = (2 * Math.PI * place) / length;
  return [plate, played].filter(Boolean).map((node) => {
    node.style.setProperty("--x", -Math.sin(angle));
    node.style.setProperty("--y", Math.cos(angle));
    return node;
  });
}

function heldCard({ card, face: printed, caption, why }) {
  const legal = offered("play") && !why;
  const node = element("button", { held: true, legal, barred: why }, face(card, printed), element("small", "", caption));
  node.dataset.card = card;
  node.disabled = !offered("play") && !offered("draw");
  node.setAttribute("aria-label", why ? `${printed.name}. ${why}` : printed.name);
  if (why) {
    node.title = why;
    node.onfocus = node.onclick = () => ($("why").textContent = why);
  } else if (legal) {
    node.onclick = once(() => act("play", [card]));
  } else {
    node.onclick = () => {
      if (!discards.delete(card)) discards.add(card);
      markDiscards();
    };
  }
  return node;
}

function button(action) {
  const node = element("button", { primary: action !== "fold" }, state.labels[action]);
  node.id = action;
  node.onclick = once(() => act(action, [...discards]));
  return node;
}

// The second click of a double click could land on whatever is drawn there next.
const once = (move) => (click) => click.detail < 2 && move();

function markDiscards() {
  if (!offered("draw")) return;
  for (const node of $("cards").children) {
    const picked = discards.has(node.dataset.card);
    node.setAttribute("aria-pressed", picked);
    node.lastChild.textContent = picked ? state.labels.discard : "";
  }
  $("draw").textContent = state.labels.draws[discards.size];
}

$("new-game").onclick = () => {
  room.scrollIntoView({ block: "nearest", behavior: "instant" });
  return newGame();
};

$("save-log").onclick = async () => {
  const href = URL.createObjectURL(new Blob([await python("game.log")]));
  Object.assign(element("a", ""), { href, download: "bourre.jsonl" }).click();
};
