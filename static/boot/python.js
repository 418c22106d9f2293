// Starts PyScript, with everything that it will ask for already on its way.
const SLOW_START_MS = 60000;

function showProgress(files) {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  const received = new Map();
  let watchdog;
  return (file, bytes) => {
    const share = [...received.set(file, bytes).values()].reduce((a, b) => a + b) / total;
    document.querySelector("#loading progress")?.setAttribute("value", 0.95 * share);
    clearTimeout(watchdog);
    // Over plain HTTP a file is heard of only once it is whole.
    watchdog = setTimeout(fail, share < 1 && crypto.subtle ? STALLED_MS : SLOW_START_MS, "stalled");
  };
}

// PyScript and Pyodide ask for their files one after another.
function handOver(responses) {
  window.fetch = (resource, options) => {
    const url = address(String(resource.url ?? resource));
    const response = responses.get(url);
    responses.delete(url);
    if (!responses.size) window.fetch = plainFetch;
    return response ?? plainFetch(resource, options);
  };
}

function compileAhead(response) {
  const module = response.then(WebAssembly.compileStreaming);
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (_, imports) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    return { module: await module, instance: await WebAssembly.instantiate(await module, imports) };
  };
  module.catch(failToRun);
  return response.then(() => new Response());
}

// An archive compressed whole is smaller than one compressed file by file, and quicker to import.
async function unzipped(response) {
  const stream = (await response).body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(await new Response(stream).arrayBuffer());
}

// PyScript waits for IndexedDB, for a cache of packages that we don't use, and stops for good if
// the browser blocks site data. While it starts, it is shown an empty database.
function withoutIndexedDB() {
  const answer = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => answer([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const real = Object.getOwnPropertyDescriptor(window, "indexedDB") ?? { value: undefined };
  const value = { open: () => answer(database) };
  Object.defineProperty(window, "indexedDB", { value, configurable: true });
  addEventListener("py:ready", () => Object.defineProperty(window, "indexedDB", real));
}

// The files are known to be whole by now, so one that will not compile is too new for the browser.
function failToRun(error) {
  console.warn(error);
  const tooNew = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
  fail(tooNew ? "old-browser" : error?.name === "PythonError" ? "crash" : "download");
}

async function startPython() {
  const files = [site.interpreter, ...site.archives, ...site.sources, ...site.modules];
  const progressed = showProgress(files);
  const get = (file) => download(file, (bytes) => progressed(file, bytes));
  progressed(site.interpreter, 0);
  addEventListener("unhandledrejection", ({ reason }) => failToRun(reason));
  handOver(
    new Map([
      [address(site.interpreter.path), compileAhead(get(site.interpreter))],
      ...site.archives.map((file) => [address(file.asked_as), unzipped(get(file))]),
      ...site.sources.map((file) => [address(file.path), get(file)]),
    ]),
  );
  // An import cannot be checked or tried again, so each module is first put right in the HTTP cache.
  const preload = async (file) => {
    if (navigator.serviceWorker?.controller) progressed(file, file.size);
    else await get(file);
    const hint = { rel: "modulepreload", href: file.path, onerror: () => fail("download") };
    document.head.append(Object.assign(document.createElement("link"), hint));
  };
  await Promise.all([parsed.then(requireStyles), ...site.modules.map(preload)]);
  withoutIndexedDB();
  const { hooks } = await import(address(site.pyscript));
  // PyScript builds this worker hook with `Function`, which our security policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
  // Before each script, PyScript would write out the sources of its Python package and compile them.
  // The game's bundle has it compiled already.
  hooks.main.onReady.add((runner) => {
    runner.runAsync = (code) => runner.interpreter.runPythonAsync(code).catch(console.error);
  });
  addEventListener("py:done", () => fail("crash"));
}

// DecompressionStream came with Safari 16.4, the oldest that Pyodide supports.
if (!window.DecompressionStream) fail("old-browser");
else if (typeof WebAssembly !== "object") fail("no-wasm");
else if (!WebAssembly.Tag) fail("old-browser");
else startPython().catch(failToRun);
