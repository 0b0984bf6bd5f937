// Python runs here, off the page's thread, so that a long log never freezes the page.

import { downloaded, fetched } from "./download.js";

async function start() {
  const { pyodide: script, sizes } = await (await fetched("manifest.json")).json();
  const files = await downloaded(sizes, (progress) => postMessage({ progress }));
  // Pyodide waits for ever if a file of its own fails to come, so it is handed those that did.
  globalThis.fetch = async (url) => {
    const name = [...files.keys()].find((name) => `${url}`.endsWith(`/${name}`));
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(files.get(name), { headers: { "Content-Type": type } });
  };
  const { loadPyodide } = await import(`./${script}`);
  const pyodide = await loadPyodide();
  for (const [name, file] of files) {
    if (name.endsWith(".whl")) pyodide.unpackArchive(await file.arrayBuffer(), "wheel");
    if (name.endsWith(".py")) pyodide.FS.writeFile(name, await file.text());
  }
  files.clear();
  return pyodide.pyimport("bridge").call;
}

const started = start();
started.catch(() => {}); // each call is told of the failure

onmessage = async ({ data: { id, name, options, bytes } }) => {
  try {
    const call = await started;
    postMessage({ id, result: call(name, JSON.stringify(options), bytes) });
  } catch (error) {
    console.error(error);
    postMessage({ id, error: error.message.trim().split("\n").pop() });
  }
};
