// Draws what is loaded, and what was found over all of it.

import { drawTable } from "./checker_hand.js";
import { $, element } from "./dom.js";

const badges = (verdicts) => Object.entries(verdicts).map(([verdict, text]) => element("span", `verdict ${verdict}`, text));

function button(label, name, onclick) {
  const node = Object.assign(element("button", "", label), { onclick });
  node.setAttribute("aria-label", `${label} ${name}`);
  return node;
}

// Each row has an `id`, a `name`, a `state` in words, and `actions` by their labels.
export function drawLoaded(rows) {
  const items = rows.map(({ id, name, state, actions }) => {
    const buttons = Object.entries(actions).map(([label, act]) => button(label, name, act));
    const about = element("div", "", element("bdi", "", name), element("span", "found", state));
    return Object.assign(element("li", "", about, ...buttons), { id: `loaded-${id}` });
  });
  $("loaded").replaceChildren(...items);
  $("clear-all").hidden = rows.length < 2;
}

export function drawFound(id, { hands, verdicts, done, problems, warning }) {
  const isUnread = problems.length && !Object.keys(verdicts).length;
  $(`loaded-${id}`)
    ?.querySelector(".found")
    .replaceChildren(
      isUnread ? element("span", "verdict", "not read") : `${hands}${done ? "" : " so far…"}`,
      ...badges(verdicts),
      ...problems.map((problem) => element("p", "problem", problem)),
      ...(warning ? [element("p", "doubt", warning)] : []),
    );
}

export function drawSummary(names, { hands, verdicts, done, doubts, not_checked, rows_not_checked, rules_used }) {
  const what = names.length === 1 ? names[0] : "In all";
  $("summary").replaceChildren(
    element("bdi", "", `${what}: ${hands}${done ? "" : " so far…"}`),
    ...badges(verdicts),
    ...doubts.map((doubt) => element("span", "doubt", doubt)),
  );
  $("results").hidden = !Object.keys(verdicts).length;
  const counted = (title, counts) => ({
    title,
    items: Object.entries(counts).map(([words, count]) => [element("b", "", count.toLocaleString("en")), ` ${words}`]),
  });
  const gaps = Object.keys({ ...not_checked, ...rows_not_checked }).length;
  $("coverage-gist").textContent = gaps ? `${gaps} thing${gaps === 1 ? "" : "s"} that the logs leave open.` : "Nothing.";
  const lists = [
    counted("Not checked (hands)", not_checked),
    counted("Not checked (rows)", rows_not_checked),
    counted("Rules used (hands)", rules_used),
  ];
  $("coverage-counts").replaceChildren(...lists.filter(({ items }) => items.length).map(titledList));
}

const titledList = ({ title, items }) =>
  element("div", "titled", element("b", "", title), element("ul", "", ...items.map((item) => element("li", "", ...[item].flat()))));

export function clearLedger() {
  $("who-pays-gist").textContent = "Still counting…";
  $("ledger").replaceChildren();
}

export function drawLedger({ typed, gist, payments, accounts, unpriced }) {
  $("who-pays-gist").replaceChildren(...typed.map((text) => element("span", "pays", text, " ")), gist);
  const about = [
    typed.length > 0 && "A typed hand logs no payments, so its whole settlement is given above.",
    accounts.rows.length > 0 && "Over all the logs loaded: what puts the logged nets right, with each offender bourré.",
  ];
  $("ledger").replaceChildren(
    ...about.filter(Boolean).map((text) => element("p", "aside", text)),
    ...payments.map(titledList),
    ...(accounts.rows.length ? [drawTable(accounts)] : []),
    ...unpriced.map(titledList),
  );
}
