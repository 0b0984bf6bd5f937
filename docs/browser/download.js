// Downloads that report their progress, and fail with the name of the file.

export async function fetched(name) {
  // A copy from the cache must be checked with the server, as it may be from an older build.
  const response = await fetch(name, { cache: "no-cache" }).catch(() => null);
  if (response?.ok) return response;
  throw new Error(`${name} could not be loaded (${response?.status ?? "no connection"})`);
}

// `sizes` has each file's length in bytes. The result maps each name to a Blob.
export async function downloaded(sizes, report) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let loaded = 0;
  const one = async ([name, size]) => {
    const counter = new TransformStream({
      transform(chunk, next) {
        report({ loaded: (loaded += chunk.length), total });
        next.enqueue(chunk);
      },
    });
    const { body } = await fetched(name);
    const file = await new Response(body.pipeThrough(counter)).blob().catch(() => null);
    if (file?.size !== size || (name.endsWith(".wasm") && !WebAssembly.validate(await file.arrayBuffer()))) {
      throw new Error(`${name} arrived damaged or cut short`);
    }
    return [name, file];
  };
  report({ loaded, total });
  return new Map(await Promise.all(Object.entries(sizes).map(one)));
}
