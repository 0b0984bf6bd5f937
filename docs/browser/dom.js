// Everything is built from elements and text nodes, so no string is ever read as markup.

const SUITS = { C: ["♣", "clubs"], D: ["♦", "diamonds"], H: ["♥", "hearts"], S: ["♠", "spades"] };
const RANKS = { J: "jack", Q: "queen", K: "king", A: "ace" };
const NOT_EMOJI = "\uFE0E";

export const $ = (id) => document.getElementById(id);

// `classes` is a string, or an object whose true keys are the classes.
export function element(tag, classes, ...children) {
  const node = document.createElement(tag);
  node.className =
    typeof classes === "string" ? classes : Object.keys(classes).filter((c) => classes[c]).join(" ");
  node.append(...children.filter((child) => child || child === 0));
  return node;
}

const pip = (suit) => SUITS[suit][0] + NOT_EMOJI;
const suitName = (suit) => SUITS[suit][1];

function inEnglish(card) {
  const rank = card.slice(0, -1);
  return { rank, name: `${RANKS[rank] ?? rank} of ${suitName(card.at(-1))}` };
}

// The table passes a card's rank and name in its own language. The log checker is in English.
export function face(card, { rank, name } = inEnglish(card)) {
  const suit = card.at(-1);
  const node = element(
    "span",
    `face ${suitName(suit)}`,
    element("b", "", rank),
    element("i", "", pip(suit)),
  );
  node.setAttribute("role", "img");
  node.setAttribute("aria-label", name);
  return node;
}
