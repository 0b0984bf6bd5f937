// What the checker keeps across a reload. Files go to IndexedDB, which takes any size. The rest
// goes to localStorage, which is written at once, so the last keystroke is kept too.

import { $ } from "./dom.js";

const NAME = "bourre-checker";
const PATIENCE = 10_000; // milliseconds; another tab can hold the database up for ever
const warnings = new Set();
let database;

function warn(words) {
  $("storage-notice").textContent = [...warnings.add(words)].join(" ");
}

const warnUnkept = () => warn("This browser's storage is full or blocked, so a reload may lose what is here.");
export const warnDamaged = () => warn("Part of your last audit could not be restored, and was left out.");

export function remember(key, value) {
  try {
    localStorage.setItem(`${NAME}.${key}`, JSON.stringify(value));
  } catch {
    warnUnkept();
  }
}

// `isSound` tells a value of this version from one that is damaged or of another.
export function recall(key, otherwise, isSound = (value) => typeof value === typeof otherwise) {
  let stored;
  try {
    stored = localStorage.getItem(`${NAME}.${key}`);
    if (stored === null) return otherwise;
    const value = JSON.parse(stored);
    if (isSound(value)) return value;
  } catch {
    if (stored === undefined) {
      warnUnkept();
      return otherwise;
    }
  }
  warnDamaged();
  remember(key, otherwise);
  return otherwise;
}

const opened = () =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore("files", { keyPath: "id" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
    setTimeout(reject, PATIENCE);
  });

// Gives the request's result once it is safely stored, or else nothing.
async function transact(mode, ask) {
  try {
    const transaction = (await (database ??= opened())).transaction("files", mode);
    const request = ask(transaction.objectStore("files"));
    await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
    return request.result;
  } catch {
    warnUnkept();
  }
}

export const keepFile = (file) => transact("readwrite", (files) => files.put(file));
export const dropFile = (id) => transact("readwrite", (files) => files.delete(id));

const isFile = ({ id, name, origin, blob }) =>
  Number.isFinite(id) && typeof name === "string" && typeof origin === "string" && (blob === null || blob instanceof Blob);

export async function keptFiles() {
  const files = (await transact("readonly", (files) => files.getAll())) ?? [];
  for (const damaged of files.filter((file) => !isFile(file))) {
    warnDamaged();
    await dropFile(damaged.id);
  }
  return files.filter(isFile);
}
