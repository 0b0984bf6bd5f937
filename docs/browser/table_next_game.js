// The dialog that sets up a new game, and says what starting it would lose.

import { $ } from "./dom.js";

const { preset } = $("next-game").querySelector("form").elements;

export function drawNextGame(state, start) {
  $("unsaved").textContent = state.unsaved;
  $("save-first").hidden = !state.finished;
  $("start-game").textContent = state.unsaved ? state.labels.discard_and_start : state.labels.start;
  $("start-game").onclick = () => start({ players: +$("players").value, preset: preset.value });
  $("new-game").onclick = () => {
    $("players").value = state.seats.length;
    preset.value = state.preset;
    $("next-game").showModal();
  };
}
