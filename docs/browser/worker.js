// Python runs here, off the page's thread, so that a long log never freezes the page.

async function fetched(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} could not be loaded (${response.status})`);
  return response;
}

async function start() {
  const manifest = await (await fetched("manifest.json")).json();
  const { loadPyodide } = await import(`./${manifest.pyodide}`);
  const pyodide = await loadPyodide();
  for (const name of manifest.wheels) {
    pyodide.unpackArchive(await (await fetched(name)).arrayBuffer(), "wheel");
  }
  for (const name of manifest.modules) {
    pyodide.FS.writeFile(name, await (await fetched(name)).text());
  }
  return pyodide.pyimport("bridge").call;
}

const started = start();

onmessage = async ({ data: { id, name, options, bytes } }) => {
  try {
    const call = await started;
    postMessage({ id, result: call(name, JSON.stringify(options), bytes) });
  } catch (error) {
    console.error(error);
    postMessage({ id, error: error.message.trim().split("\n").pop() });
  }
};
