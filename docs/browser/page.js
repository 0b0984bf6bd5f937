import { checkText } from "./checker.js";
import { $ } from "./dom.js";
import { python } from "./python.js";
import { newGame } from "./table.js";

const tabs = [$("play-tab"), $("check-tab")];

function open(chosen) {
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", tab === chosen);
    $(tab.getAttribute("aria-controls")).hidden = tab !== chosen;
  }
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

addEventListener("unhandledrejection", ({ reason }) => {
  $("loading").textContent = `Something went wrong: ${reason.message}. Reload to try again.`;
  $("loading").hidden = false;
});

$("loading").textContent = "Starting Python…";
newGame().then(() => {
  $("loading").hidden = true;
  $("app").hidden = false;
});
