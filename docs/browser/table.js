// Runs the game: sends each move to table.py, keeps the game, and has the answer drawn.

import { $, element } from "./dom.js";
import { python } from "./python.js";
import { drawFelt } from "./table_felt.js";
import { drawNextGame } from "./table_next_game.js";
import { GameStore, rememberPace } from "./table_store.js";
import { drawTurn } from "./table_turn.js";

const room = document.querySelector(".room");
let state, store, timer;
let asked = 0;

// Each seed and language has a game of its own, so opening one address costs another nothing.
export async function resumeGame() {
  const query = new URLSearchParams(location.search);
  const [seed, wanted] = [query.get("seed") ?? "", query.get("language") || "en"];
  const language = await python("game.open", { seed, language: wanted });
  $("no-language").hidden = Boolean(language);
  store = new GameStore(`${language ?? "en"}/${seed}`);
  await restore();
  await change("game.state");
  addEventListener("storage", followOtherTab);
  addEventListener("pageshow", followOtherTab);
}

async function restore() {
  const snapshot = store.read();
  if (snapshot && !(await python("game.restore", { snapshot }))) store.setAside(snapshot);
}

async function followOtherTab() {
  if (!store.overtaken()) return;
  clearTimeout(timer);
  const ticket = ++asked;
  await restore();
  const answer = await python("game.state");
  if (ticket !== asked) return;
  $("other-tab").hidden = false;
  draw(answer);
}

// Calls are answered in order, so only the last one's answer needs to be kept and drawn.
async function change(name, options) {
  clearTimeout(timer);
  const ticket = ++asked;
  const answer = await python(name, options);
  if (ticket !== asked) return answer;
  if (store.overtaken()) {
    await followOtherTab();
  } else {
    $("not-kept").hidden = store.write(answer.snapshot);
    draw(answer);
  }
  return answer;
}

const act = (action, cards = []) => change("game.act", { at: state.at, action, cards });

function startGame(choices) {
  room.scrollIntoView({ block: "nearest", behavior: "instant" });
  return change("game.start", choices);
}

function draw(answer) {
  state = answer;
  const hadFocus = room.contains(document.activeElement);
  room.dataset.at = state.at;
  $("play").lang = state.language;
  for (const node of $("play").querySelectorAll("[data-label]")) {
    const label = state.labels[node.dataset.label];
    // Rewriting a notice would have a screen reader speak it at every move.
    if (node.textContent !== label) node.textContent = label;
  }
  drawFelt(state);
  drawTurn(state, act);
  drawNextGame(state, startGame);
  $("save-log").disabled = $("check-game").disabled = !state.finished;
  $("unreadable-game").hidden = !store.unreadable;
  // The buttons are new, so keep a keyboard's place. While others play, the room holds it.
  if (hadFocus) (room.querySelector("button:enabled:not(.barred)") ?? room).focus({ preventScroll: true });
  if (state.choices.includes("wait")) {
    timer = setTimeout(() => act("wait"), $("pace").value * (state.trick_over ? 2 : 1));
  }
}

function saveFile(name, text) {
  Object.assign(element("a", ""), { href: URL.createObjectURL(new Blob([text])), download: name }).click();
}

$("save-log").onclick = $("save-first").onclick = async () => {
  saveFile("bourre.jsonl", (await change("game.save_log")).log);
};

$("save-unreadable").onclick = () => {
  saveFile("bourre-unreadable.jsonl", store.unreadable);
  store.forgetUnreadable();
  $("unreadable-game").hidden = true;
};

rememberPace($("pace"));
room.addEventListener("click", () => ($("other-tab").hidden = true));
