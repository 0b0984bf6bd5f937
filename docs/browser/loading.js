// What the page says while Python loads, and if anything goes wrong.

import { $ } from "./dom.js";
import { loading } from "./python.js";

const PATIENCE = 30_000; // milliseconds without news
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
const listening = new AbortController();
let stalled;

function waiting(words) {
  $("status").textContent = words;
  $("retry").hidden = true;
  clearTimeout(stalled);
  stalled = setTimeout(() => {
    $("status").textContent = `${words} This is taking too long, and may have stalled.`;
    $("retry").hidden = false;
  }, PATIENCE);
}

function stopWaiting() {
  listening.abort();
  clearTimeout(stalled);
  $("progress").hidden = true;
}

export function ready() {
  stopWaiting();
  $("loading").hidden = true;
  $("app").hidden = false;
}

function showProgress({ detail: { loaded, total } }) {
  Object.assign($("progress"), { hidden: false, max: total, value: loaded });
  const amount = `${Math.floor(loaded / 1e6)} of ${megabytes(total)} MB`;
  waiting(loaded < total ? `Loading Python: ${amount}.` : `Starting Python (${megabytes(total)} MB)…`);
}

loading.addEventListener("progress", showProgress, { signal: listening.signal });

addEventListener("unhandledrejection", ({ reason }) => {
  stopWaiting();
  $("status").textContent = `Something went wrong: ${reason.message}.`;
  $("loading").hidden = $("retry").hidden = false;
});

$("retry").onclick = () => location.reload();
waiting("Loading Python…");
