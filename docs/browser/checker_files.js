// The files that are loaded, the latest load first. Long pastes and texts from the box are files too.

import { dropFile, keepFile, keptFiles } from "./checker_storage.js";
import { $ } from "./dom.js";

// Each has an `id`, a unique `name`, the name that it came with as `origin`, and a `blob`,
// which is null if the browser could not open it.
export let files = [];

export const tell = (words) => $("check-notice").append(`${words} `);
export const bytesOf = async (blob) => blob?.arrayBuffer().catch(() => undefined);

export async function restoreFiles() {
  files = (await keptFiles()).sort((a, b) => b.id - a.id);
}

export async function removeFile({ id }) {
  files = files.filter((file) => file.id !== id);
  await dropFile(id);
}

// `arrivals` are `File`s. They are listed in the order given, above those loaded before.
export async function addFiles(arrivals) {
  let id = Math.max(Date.now(), files[0]?.id ?? 0) + arrivals.length;
  for (const arrival of arrivals) {
    const bytes = await bytesOf(arrival);
    const origin = arrival.name;
    if (await isLoaded(origin, bytes)) {
      tell(`${origin} is already loaded, and counts once.`);
      continue;
    }
    // A copy, as a `File` can no longer be read once it changes on the disk.
    const file = { id: id--, name: freeName(origin), origin, blob: bytes ? new Blob([bytes]) : null };
    if (file.name !== origin) tell(`${file.name} is checked as well as ${origin}. Clear one if it replaces the other.`);
    files = [file, ...files].sort((a, b) => b.id - a.id);
    await keepFile(file);
  }
}

async function isLoaded(origin, bytes) {
  const fresh = new Uint8Array(bytes);
  for (const { blob } of files.filter((file) => file.origin === origin && file.blob?.size === bytes?.byteLength)) {
    const loaded = new Uint8Array(await bytesOf(blob));
    if (fresh.every((byte, at) => byte === loaded[at])) return true;
  }
  return false;
}

function freeName(origin) {
  let name = origin;
  for (let copy = 2; files.some((file) => file.name === name); copy++) name = `${origin} (${copy})`;
  return name;
}
