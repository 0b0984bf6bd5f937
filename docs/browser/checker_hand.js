// Draws one hand, as checker_hand.py lays it out.

import { element, face } from "./dom.js";

export function drawHand({ title, place, verdict, broken, pays, deal, rounds, remarks, ruling, result, unchecked }) {
  return element(
    "details",
    "hand panel",
    element(
      "summary",
      "",
      element("span", "heading", element("bdi", "title", title), element("bdi", "place", place)),
      broken.length > 0 && element("span", "broken", broken.join(", ")),
      element("span", `verdict ${verdict}`, verdict),
    ),
    pays.length > 0 && whoPays(pays),
    deal && element("p", "aside deal", deal),
    ...rounds.flatMap((one) => [round(one), ...one.remarks.map(remark)]),
    ...remarks.map(remark),
    ruling.length > 0 && whoPays(ruling),
    result && drawTable(result),
    unchecked.length > 0 && element("p", "aside unchecked-list", `Not checked: ${unchecked.join("; ")}.`),
  );
}

export function drawTable({ titles, rows, caption }) {
  const row = (tag, cells) => element("tr", "", ...cells.map((cell) => element(tag, "", element("bdi", "", cell))));
  const table = element("table", "", row("th", titles), ...rows.map((cells) => row("td", cells)));
  return element("div", "figures", table, caption && element("p", "aside", caption));
}

const paragraph = (text) => element("p", "", text);

const whoPays = (paragraphs) => element("div", "ruling", element("b", "", "Who pays"), ...paragraphs.map(paragraph));

const round = ({ label, moves }) =>
  element("div", "round", element("b", "", label), element("div", "", ...moves.map(move)));

const move = ({ number, player, card, text, note, took, fault }) =>
  element(
    "div",
    { move: true, took, fault },
    element("small", "move-number", `move ${number}`),
    card ? face(card) : element("b", "", text),
    element("bdi", "", player),
    note && element("small", "", note),
  );

function remark({ kind, label, clause, places, text, legal }) {
  const heading = element(clause ? "a" : "b", "", label);
  if (clause) heading.href = `spec/clauses.html#${clause.replace(".", "-")}`;
  return element(
    "div",
    `finding kind-${kind}`,
    element("p", "", heading, ...places.map((place) => `, ${place}`)),
    paragraph(text),
    legal.length > 0 && element("p", "instead", "Legal:", ...legal.map((card) => face(card))),
  );
}
