// The two tabs, and what passes between them.

import { checkFiles, checkText, restoreAudit } from "./checker.js";
import { $ } from "./dom.js";
import { ready } from "./loading.js";
import { python } from "./python.js";
import { resumeGame } from "./table.js";

const tabs = [$("play-tab"), $("check-tab")];

function show(chosen) {
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", tab === chosen);
    $(tab.getAttribute("aria-controls")).hidden = tab !== chosen;
  }
  // The browser keeps this across a reload, and for going back.
  history.replaceState({ tab: chosen.id }, "");
}

function open(chosen) {
  show(chosen);
  chosen.focus();
}

tabs.forEach((tab, place) => {
  tab.onclick = () => open(tab);
  tab.onkeydown = ({ key }) => {
    if (key === "ArrowLeft" || key === "ArrowRight") open(tabs[1 - place]);
  };
});

$("check-game").onclick = async () => {
  open($("check-tab"));
  await checkText(await python("game.log"), "Your game");
};

// Left to itself, the browser would leave the page to show a dropped file.
addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
addEventListener("drop", async (event) => {
  const files = [...event.dataTransfer.files];
  if (!files.length) return;
  event.preventDefault();
  await started;
  open($("check-tab"));
  await checkFiles(files);
});

show($(history.state?.tab) ?? tabs[0]);
const started = resumeGame().then(() => {
  ready();
  restoreAudit();
});
