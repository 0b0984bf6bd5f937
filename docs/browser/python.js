// Calls to the Python in the worker, as promises. They are answered in order.

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const waiting = new Map();
let calls = 0;
let failure;

export const loading = new EventTarget();

worker.onmessage = ({ data: { id, result, error, progress } }) => {
  if (progress) return loading.dispatchEvent(new CustomEvent("progress", { detail: progress }));
  const { resolve, reject } = waiting.get(id);
  waiting.delete(id);
  if (error) reject(new Error(error));
  else resolve(JSON.parse(result));
};

worker.onerror = () => {
  failure = new Error("Python could not be started");
  for (const { reject } of waiting.values()) reject(failure);
};

export function python(name, options = {}, bytes = undefined) {
  return new Promise((resolve, reject) => {
    if (failure) return reject(failure);
    waiting.set(++calls, { resolve, reject });
    worker.postMessage({ id: calls, name, options, bytes });
  });
}
