// Hands a log to checker.py as bytes, and draws its reports a page at a time.

import { $, element, face } from "./dom.js";
import { python } from "./python.js";

const VERDICTS = ["valid", "invalid", "incomplete", "malformed"];
const LONG_TEXT = 100_000; // more than this makes a text box crawl
let source;

export function checkText(text, name) {
  $("log").value = text.length > LONG_TEXT ? "" : text;
  return check(new Blob([text]), name);
}

async function check(blob, name) {
  const mine = (source = { blob, name });
  $("hands").replaceChildren();
  $("pager").hidden = true;
  $("summary").setAttribute("aria-busy", true);
  $("summary").textContent = "Reading…";
  const bytes = await blob.arrayBuffer().catch(() => null);
  if (mine !== source) return;
  if (bytes) await readAll(mine, bytes);
  else $("summary").textContent = `${name} could not be read. Is it a folder?`;
  if (mine === source) $("summary").setAttribute("aria-busy", false);
}

async function readAll(mine, bytes) {
  await python("checker.start", { preset: $("default-preset").value }, bytes);
  $("page").value = 1;
  for (let first = true; mine === source; first = false) {
    const progress = await python("checker.read_on");
    if (mine !== source) return;
    summarise(mine.name, progress);
    if (first || progress.done) await showPage(+$("page").value);
    if (progress.done) return;
  }
}

function summarise(name, { done, total, counts }) {
  const number = (count) => count.toLocaleString("en");
  $("summary").replaceChildren(
    element("bdi", "", `${name}: ${number(total)} hand${total === 1 ? "" : "s"}${done ? "" : " so far…"}`),
    ...VERDICTS.filter((v) => counts[v]).map((v) => element("span", `verdict ${v}`, `${number(counts[v])} ${v}`)),
  );
}

async function showPage(wanted) {
  const mine = source;
  const { number, pages, hands } = await python("checker.page", {
    number: Math.trunc(wanted) || 1,
    faulty: $("faulty").checked,
  });
  if (mine !== source) return;
  $("pager").hidden = false;
  $("pages").hidden = pages === 1;
  $("page").value = number;
  $("page").max = $("page-count").textContent = pages;
  $("previous").disabled = number === 1;
  $("next").disabled = number === pages;
  const opened = hands.find(({ verdict }) => verdict !== "valid") ?? hands[0];
  $("hands").replaceChildren(...hands.map((one) => hand(one, one === opened)));
  if (!hands.length) $("hands").append(element("p", "", "No hand has a fault."));
}

function hand({ title, verdict, broken, facts, rows, result, findings, notes }, open) {
  const node = element(
    "details",
    "hand",
    element(
      "summary",
      "",
      element("bdi", "", title),
      element("span", "broken", broken.join(", ")),
      element("span", `verdict ${verdict}`, verdict),
    ),
    element("p", "facts", ...facts.map(([name, value]) => element("span", "", `${name} `, element("bdi", "", value)))),
    ...rows.flatMap((one) => [row(one.label, one.moves.map(move)), ...one.findings.map(finding)]),
    result.length > 0 && row("By the rules", result.map(score)),
    ...findings.map(finding),
    ...notes.map((note) => element("p", "aside", note)),
  );
  node.open = open;
  return node;
}

const row = (label, cells) => element("div", "row", element("b", "", label), element("div", "", ...cells));
const playerName = (name) => Object.assign(element("bdi", "", name), { title: name });

function move({ name, card, words, took, fault }) {
  const caption = [fault && "✗ fault", words].filter(Boolean).join(", ");
  return element("div", { move: true, took, fault }, playerName(name), card && face(card), element("small", "", caption));
}

function score({ name, tricks, net, bourred, fault }) {
  const taken = tricks === null ? "" : `${tricks} trick${tricks === 1 ? "" : "s"}`;
  const caption = [fault && "✗ fault", bourred ? "bourré" : taken].filter(Boolean).join(", ");
  return element("div", { move: true, fault }, playerName(name), element("b", "", net), element("small", "", caption));
}

function finding({ rule, message, evidence, legal, move, line }) {
  // An id that starts with "log." is about the file's form, and is no clause of the rules.
  const id = element(rule.startsWith("log.") ? "b" : "a", "", rule);
  if (id.tagName === "A") id.href = `spec/clauses.html#${rule.replace(".", "-")}`;
  return element(
    "div",
    "finding",
    element("p", "", id, move && `, move ${move}`, line && `, line ${line}`),
    element("p", "", [message, ...evidence].join(" ")),
    legal.length > 0 && element("p", "instead", "Legal:", ...legal.map(face)),
  );
}

export const checkFiles = ([file]) => checkFile(file);
export const restoreAudit = () => {};

function checkFile(file) {
  $("log").value = "";
  return check(file, file.name);
}

$("check-text").onclick = () => checkText($("log").value, "Your log");
$("sample").onclick = async () => {
  const response = await fetch(new URL("sample.jsonl", import.meta.url));
  checkText(await response.text(), "The sample");
};
$("choose-file").onclick = () => $("file").click();
$("file").onchange = ({ target }) => {
  if (target.files.length) checkFile(target.files[0]);
  target.value = ""; // or the same file could not be chosen twice
};
$("log").onpaste = (event) => {
  const text = event.clipboardData.getData("text");
  if (text.length <= LONG_TEXT) return setTimeout($("check-text").onclick);
  event.preventDefault();
  checkText(text, "Your log");
};
$("default-preset").onchange = () => source && check(source.blob, source.name);
$("faulty").onchange = () => showPage(1);
$("page").onchange = () => showPage(+$("page").value);
$("previous").onclick = () => showPage(+$("page").value - 1);
$("next").onclick = () => showPage(+$("page").value + 1);
