// The text box. It holds one log or typed hand; what has to make way goes to the list of files.

import { addFiles, removeFile, tell } from "./checker_files.js";
import { recall, remember } from "./checker_storage.js";
import { $ } from "./dom.js";

const LONG_TEXT = 100_000; // more than this makes a text box crawl
const SHORT_LINE = 100;
// JSON, or rows under a header with a column of actions. A chat's "[9:41 PM]" is neither.
const APP_LOG = /^\s*(\{|\[\s*\{|(.*[,;\t])?"?(\w+_)?(action|event)\w*"?[,;\t\r\n])/i;
const EARLIER = "Earlier text";
const box = $("log");

export const BOX = "box";
export const boxText = () => (box.value.trim() ? box.value : "");
export const boxAsFile = () => ({ id: BOX, name: "Your text", blob: new Blob([box.value]) });
export const restoreBox = () => setBox(recall("text", ""));
export const canEdit = (file) => file.origin === EARLIER;

export function keepBox() {
  box.rows = Math.min(Math.max(box.value.split("\n").length, 4), 12);
  remember("text", box.value);
}

export function setBox(text) {
  box.value = text;
  keepBox();
}

export async function putInBox(text) {
  if (boxText() && box.value !== text) {
    tell("What was in the box has moved to the list below, and is still checked.");
    await addFiles([new File([box.value], EARLIER)]);
  }
  setBox(text);
}

export async function editFile(file) {
  await putInBox(await file.blob.text());
  await removeFile(file);
  box.focus();
}

const isAllSelected = () => box.selectionEnd - box.selectionStart === box.value.length;

// A paste goes to the cursor, as in any text box, unless that would mix an app's log with other text.
export function isAnEdit(text) {
  if (!text.trim()) return true;
  if (isAllSelected() || text.length > LONG_TEXT || APP_LOG.test(text)) return false;
  return !APP_LOG.test(box.value) || (text.length <= SHORT_LINE && !text.trim().includes("\n"));
}

export async function pasteLog(text) {
  if (text.length > LONG_TEXT) await addFiles([new File([text], "Pasted text")]);
  else if (isAllSelected()) setBox(text);
  else await putInBox(text);
}
