// Entering a hand by touch. checker_tapping.py says whose turn it is, and writes the typed form.

import { chosenRules } from "./checker_rules.js";
import { recall, remember } from "./checker_storage.js";
import { $, element, face } from "./dom.js";
import { python } from "./python.js";

// `form` holds the fields as last accepted, `plays` pairs of a player's row in the form and a card,
// and `text` what was last written into the box.
const NEW_HAND = { form: {}, plays: [], text: "" };
const form = $("tap-form");
const pack = [...$("tap-pack").children];
let hand = NEW_HAND;
let standing; // what Python last said of it
let leader; // the row of whoever is to lead, if the user chose one
let taps = Promise.resolve(); // a quick tap must wait to learn whose card it is
let write;

function queue(action) {
  const done = taps.then(action);
  taps = done.catch(() => {});
  return done;
}

const isSound = ({ form, plays, text }) =>
  typeof text === "string" &&
  Object.values(form).every((value) => typeof value === "string") &&
  plays.every(([row, card]) => Number.isInteger(row) && pack.some(({ value }) => value === card));

// `onWrite` is given the typed form, and the earlier one that it replaces.
export function restoreTapping(onWrite, onCheck) {
  write = onWrite;
  $("tap-check").onclick = () => queue(() => hand.plays.length && onCheck(hand.text));
  hand = recall("tapped", NEW_HAND, isSound);
  for (const field of form.querySelectorAll("[name]")) {
    if (["radio", "checkbox"].includes(field.type)) field.checked = hand.form[field.name] === field.value;
    else field.value = hand.form[field.name] ?? "";
  }
  showRows();
  if (hand.text) queue(() => update({}));
}

// Other rules may give the lead to another player.
export const followRules = () => queue(() => $("tap-cards").hidden || update({}));

async function update(changes) {
  const next = { ...hand, ...changes };
  const asked = { form: next.form, plays: next.plays, rules: chosenRules(), is_new_form: "form" in changes };
  const answer = await python("tapping.tapped", asked);
  $("tap-refusal").textContent = answer.refusal ?? "";
  if (answer.refusal) {
    showCards(false);
    return form.querySelector(`[name="${answer.field}"]`)?.focus();
  }
  if (answer.text !== hand.text) await write(answer.text, hand.text);
  remember("tapped", (hand = { ...next, text: answer.text }));
  [standing, leader] = [answer, undefined];
  draw();
  showCards(true);
}

function showCards(isShown) {
  form.hidden = isShown;
  $("tap-cards").hidden = !isShown;
}

// There is always one empty row to fill, and never fewer than three rows.
function showRows() {
  const rows = [...form.querySelectorAll(".tap-player")];
  const last = rows.findLastIndex((row) => row.querySelector("input").value);
  rows.forEach((row, at) => (row.hidden = at > Math.max(last + 1, 2)));
}

const turn = () => leader ?? standing.turn;
const isPlayed = (card) => hand.plays.some((play) => play[1] === card);
const isLead = () => turn() !== null && !standing.players.some(({ card }) => card);

// A control that is greyed out stays focusable, so that the keyboard does not lose its place.
const grey = (button, isGrey) => button.setAttribute("aria-disabled", isGrey);

function draw() {
  const { players, winners } = standing;
  const name = players.find(({ row }) => row === turn())?.name;
  const now = name ? `Trick ${winners.length + 1}: what did ${name} ${isLead() ? "lead" : "play"}?` : "That was the last card.";
  const taken = winners.length && (isLead() || !name) ? `${winners.at(-1)} took trick ${winners.length}. ` : "";
  $("tap-turn").replaceChildren(element("b", "", now), " ", element("small", "", taken, isLead() && "If another led, tap their name."));
  $("tap-trick").replaceChildren(...players.map(playerButton));
  for (const button of pack) grey(button, !name || isPlayed(button.value));
  for (const id of ["tap-undo", "tap-check"]) grey($(id), !hand.plays.length);
}

function playerButton({ row, name, card }, at) {
  const button = element("button", "", element("bdi", "", name), card && face(card));
  button.setAttribute("aria-pressed", row === turn());
  button.disabled = !isLead();
  button.onclick = () =>
    queue(() => {
      if (isLead()) leader = row;
      draw();
      $("tap-trick").children[at].focus();
    });
  return button;
}

async function play(card) {
  if (turn() === null || isPlayed(card)) return;
  await update({ plays: [...hand.plays, [turn(), card]] });
  if (turn() === null) $("tap-check").focus();
}

form.oninput = showRows;
form.onsubmit = (event) => {
  event.preventDefault();
  queue(async () => {
    await update({ form: Object.fromEntries(new FormData(form)) });
    if (!form.hidden) return;
    $("tap-turn").focus({ preventScroll: true });
    $("tap-turn").scrollIntoView({ behavior: "instant" });
  });
};
$("tap-new").onclick = () =>
  queue(() => {
    remember("tapped", (hand = NEW_HAND));
    form.reset();
    $("tap-refusal").textContent = "";
    showRows();
    form.elements.name0.focus();
  });
$("tap-undo").onclick = () => queue(() => update({ plays: hand.plays.slice(0, -1) }));
$("tap-back").onclick = () =>
  queue(() => {
    showCards(false);
    form.elements.name0.focus();
  });

// The pack is one stop for the Tab key. Left and right go by rank, and up and down by suit.
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -13, ArrowDown: 13 };
pack[0].tabIndex = 0;
pack.forEach((button, at) => {
  button.append(face(button.value));
  button.onclick = () => queue(() => play(button.value));
  button.onfocus = () => pack.forEach((one) => (one.tabIndex = one === button ? 0 : -1));
  button.onkeydown = (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    pack.at((at + ARROWS[event.key]) % pack.length).focus();
  };
});
