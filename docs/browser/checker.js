// The checker's controls, and the check itself: checker.py gets each log as bytes, and reads on.

import * as box from "./checker_box.js";
import { addFiles, bytesOf, files, removeFile, restoreFiles, tell } from "./checker_files.js";
import { clearHands, restorePages, setPage, showPage } from "./checker_pages.js";
import { chosenRules, restoreRules } from "./checker_rules.js";
import { clearLedger, drawFound, drawLedger, drawLoaded, drawSummary } from "./checker_summary.js";
import { followRules, restoreTapping } from "./checker_tapping.js";
import { $ } from "./dom.js";
import { python } from "./python.js";

let changes = Promise.resolve(); // changes to what is loaded take their turns
let latest = {}; // the check under way or on show, with its `progress`
let checkedText; // what the box held for it

export const restoreAudit = () =>
  change(async () => {
    box.restoreBox();
    checkedText = box.boxText();
    restorePages();
    await restoreRules(() => {
      followRules();
      checkAgain();
    });
    await restoreFiles();
    restoreTapping(writeTapped, checkTapped);
  });

export const checkFiles = (arrivals) => load(() => addFiles(arrivals));

// A text takes the place of an earlier one of its name, as a game's log grows.
export const checkText = (text, name) =>
  load(async () => {
    for (const earlier of files.filter((file) => file.origin === name)) {
      if ((await earlier.blob?.text()) !== text) tell(`${name} replaces the earlier log of that name.`);
      await removeFile(earlier);
    }
    await addFiles([new File([text], name)]);
  });

const checkAgain = () => change(() => {}, { again: true });

// A tapped hand replaces its own earlier form. Any other text in the box makes way.
function writeTapped(text, earlier) {
  if (box.boxText() && box.boxText() !== earlier) return load(() => box.putInBox(text));
  box.setBox(text);
  showLoaded();
}

async function checkTapped(text) {
  await load(() => box.putInBox(text));
  $("totals").focus({ preventScroll: true });
  $("totals").scrollIntoView({ behavior: "instant" });
}

function load(action) {
  setPage(1);
  return change(action);
}

// Does `action`, then checks. The files that were checked before are spared, unless `again`.
async function change(action, { again = false } = {}) {
  const run = (latest = { again: again || (latest.again && !latest.started) });
  $("summary").setAttribute("aria-busy", true);
  $("faultless").hidden = true;
  $("check-notice").textContent = "";
  const done = changes.then(action);
  changes = done.catch(() => {}); // one failure must not block every later change
  await done;
  if (run === latest) await check(run);
  if (run === latest) $("summary").setAttribute("aria-busy", false);
}

const loaded = () => (box.boxText() ? [box.boxAsFile(), ...files] : files);

async function check(run) {
  const logs = new Map(loaded().map((file) => [`${file.id}`, file]));
  const ids = [...logs.keys()];
  // The hands of another text have nothing to do with those that were open.
  clearHands(ids.filter((id) => id !== box.BOX || box.boxText() === checkedText));
  checkedText = box.boxText();
  run.started = true;
  showLoaded();
  clearLedger();
  $("results").hidden = true;
  $("summary").textContent = logs.size ? "Reading…" : "";

  const keep = run.again ? [] : ids.filter((id) => id !== box.BOX);
  const { refusal, missing } = await python("checker.start", { ids, keep, rules: chosenRules() });
  if (run !== latest) return;
  $("rules-refusal").textContent = refusal ?? "";
  if (refusal) {
    $("summary").textContent = `Nothing is checked until the house rules are put right: ${refusal}`;
    return;
  }
  for (const id of missing) {
    const bytes = await bytesOf(logs.get(id).blob);
    if (run !== latest) return;
    await python("checker.load", { id, name: logs.get(id).name }, bytes);
  }
  if (logs.size) await readAll(run, [...logs.values()].map(({ name }) => name));
}

async function readAll(run, names) {
  while (run === latest && !run.progress?.done) {
    run.progress = await python("checker.read_on");
    if (run !== latest) return;
    drawSummary(names, run.progress);
    showProgress();
    const ledger = run.progress.done && (await python("checker.who_pays"));
    if (run !== latest) return;
    if (ledger) drawLedger(ledger);
    await showPage(run.progress.done);
  }
}

function showLoaded() {
  drawLoaded(loaded().map((file) => ({ ...file, state: "not checked yet", actions: actionsFor(file) })));
  showProgress();
}

// What was found in the box's text says nothing of that text once it is edited.
function showProgress() {
  const isEdited = box.boxText() !== checkedText;
  for (const [id, found] of Object.entries(latest.progress?.logs ?? {})) {
    if (id !== box.BOX || !isEdited) drawFound(id, found);
  }
  $("faultless").hidden = isEdited || !latest.progress?.faultless;
  $("edited").hidden = !isEdited || !latest.progress;
}

function actionsFor(file) {
  const clear = () => change(() => (file.id === box.BOX ? box.setBox("") : removeFile(file)));
  return box.canEdit(file) ? { Edit: () => load(() => box.editFile(file)), Clear: clear } : { Clear: clear };
}

$("check-text").onclick = () => {
  checkAgain();
  if (!loaded().length) tell("There is nothing to check yet. Type a hand, paste a log or open a file.");
};
$("clear-all").onclick = () =>
  load(async () => {
    box.setBox("");
    for (const file of files) await removeFile(file);
  });
$("example").onclick = () => load(() => box.putInBox($("example-hand").content.textContent));
$("sample").onclick = () =>
  load(async () => {
    const response = await fetch(new URL("sample.jsonl", import.meta.url)).catch(() => null);
    if (response?.ok) await addFiles([new File([await response.blob()], "The sample")]);
    else tell("The sample could not be fetched. Are you offline?");
  });
$("choose-file").onclick = () => $("file").click();
$("file").onchange = ({ target }) => {
  if (target.files.length) checkFiles([...target.files]);
  target.value = ""; // or the same file could not be chosen twice
};
$("log").oninput = () => {
  box.keepBox();
  showLoaded();
};
$("log").onpaste = (event) => {
  const text = event.clipboardData.getData("text");
  if (box.isAnEdit(text)) return;
  event.preventDefault();
  load(() => box.pasteLog(text));
};
