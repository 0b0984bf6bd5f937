// Draws what everyone can see: the trumps, the pot, the seats and the trick.

import { $, element, face } from "./dom.js";

export function drawFelt({ labels, turn_up, turn_up_face, pot, seats }) {
  $("trumps").replaceChildren(labels.trumps, face(turn_up, turn_up_face));
  $("pot").textContent = pot;
  $("seats").replaceChildren(
    ...seats.flatMap((player, place) =>
      [plate(player, labels), player.card && played(player, labels)]
        .filter(Boolean)
        .map((node) => placed(node, place / seats.length)),
    ),
  );
}

function plate({ name, chips, note, net, dealer, to_act, folded, won, bourred }, labels) {
  return element(
    "div",
    { seat: true, "to-act": to_act, folded, won, bourred },
    dealer && Object.assign(element("abbr", "dealer", labels.dealer[0]), { title: labels.dealer }),
    element("b", "", name),
    element("span", "stack", chips, !!net && element("em", net > 0 ? "up" : "down", net > 0 ? `+${net}` : net)),
    element("small", "", note),
  );
}

function played({ card, face: printed, took, led }, labels) {
  return element("div", { played: true, took }, face(card, printed), led && element("span", "led", labels["seat.led"]));
}

// `share` is how far round the table, clockwise from the bottom of the screen. A large screen
// has the seats on an oval; a small one has each in the nearest cell of a three-by-three grid.
function placed(node, share) {
  const direction = (turns) => [-Math.sin(2 * Math.PI * turns), Math.cos(2 * Math.PI * turns)];
  const [x, y] = direction(share);
  const [column, row] = direction(Math.round(8 * share) / 8).map(Math.round);
  for (const [name, value] of Object.entries({ x, y, column, row })) node.style.setProperty(`--${name}`, value);
  return node;
}
