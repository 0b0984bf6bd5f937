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

export const pip = (suit) => SUITS[suit][0] + NOT_EMOJI;
export const suitName = (suit) => SUITS[suit][1];

export function cardName(card) {
  const rank = card.slice(0, -1);
  return `${RANKS[rank] ?? rank} of ${suitName(card.at(-1))}`;
}

export function face(card) {
  const suit = card.at(-1);
  const node = element(
    "span",
    `face ${suitName(suit)}`,
    element("b", "", card.slice(0, -1)),
    element("i", "", pip(suit)),
  );
  node.setAttribute("role", "img");
  node.setAttribute("aria-label", cardName(card));
  return node;
}

// The library writes "10H"; a player reads "10♥".
export const withPips = (text) =>
  text.replace(/\b(10|[2-9JQKA])([CDHS])\b/g, (_, rank, suit) => rank + pip(suit));
