// Starts Python, with real progress, and says so plainly if it cannot.
const root = document.documentElement;
export const release = JSON.parse(document.getElementById("release").textContent);
const address = (path) => new URL(path, document.baseURI).href;
let onReady;
const running = new Promise((resolve) => (onReady = resolve));

// Pyodide would ask for its big files one after another. They are all begun now, and handed over when it asks.
function fetchAhead() {
  const bar = document.querySelector("#loading progress");
  const begun = new Map();
  const isKept = navigator.serviceWorker?.controller;
  const plainFetch = globalThis.fetch;
  // The last fifth of the bar stands for starting up, after the download.
  bar.max = 1.25 * Object.values(release.sizes).reduce((sum, size) => sum + size);
  for (const path of Object.keys(release.sizes)) {
    const response = plainFetch(path).then((answer) => {
      if (!answer.ok) throw new Error(`the server answered ${answer.status} for ${path.split("/").pop()}`);
      if (isKept) bar.value += release.sizes[path];
      else measure(answer.clone().body.getReader()).catch(fail);
      return answer;
    });
    response.catch(fail);
    begun.set(address(path), response);
  }
  async function measure(reader) {
    for (let part; !(part = await reader.read()).done; ) bar.value += part.value.length;
  }
  globalThis.fetch = (request, options) => {
    const url = address(request.url ?? request);
    const response = begun.get(url);
    begun.delete(url);
    return response ?? plainFetch(request, options);
  };
}

// A tab in the background paints nothing, so the wait is limited.
const painted = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 300);
  });

// Starting Python holds the page up, so whatever can be shown without it is painted first.
export async function loadPython(shown) {
  const whileLoading = (cause) => root.dataset.state === "loading" && fail(cause);
  addEventListener("error", (event) => whileLoading(event.error ?? event.message));
  addEventListener("unhandledrejection", (event) => whileLoading(event.reason));
  // The start screen must not wait behind Python's modules. A table needs them as soon as can be.
  const preload = () => document.head.append(document.getElementById("preloads").content);
  if (["waiting", "table"].includes(root.dataset.page)) preload();
  await shown;
  if (root.dataset.page !== "waiting") await painted();
  if (globalThis.WebAssembly) {
    preload();
    fetchAhead();
    import(address(`${release.runtime}/interpreter.mjs`)).then(({ loadPyodide }) => loadPyodide()).catch(fail);
    import(address(`${release.runtime}/pyscript/core.js`)).catch(fail);
  } else {
    fail("this browser has WebAssembly switched off");
  }
  return running;
}

export function ready() {
  root.dataset.state = "ready";
  onReady();
}

export function fail(cause) {
  console.error(cause);
  if (root.dataset.state === "failed") return;
  const lastLine = String(cause?.message ?? cause).trim().split("\n").pop();
  const what = root.dataset.state === "loading" ? "The game could not start" : "Something went wrong";
  document.getElementById("failure-cause").textContent = `${what}: ${lastLine}`;
  document.getElementById("sheet").close();
  document.getElementById("notices").inert = false;
  root.dataset.state = "failed";
}

// The computer players' worker: a second Python, started only when a game has a computer in it.
let worker;

export function startWorker() {
  worker ??= import(address(`${release.runtime}/pyscript/core.js`)).then(async ({ PyWorker, config }) => {
    const settings = `${release.app}/pyscript.toml`;
    const options = { config: settings, version: address(config.py.interpreter) };
    return PyWorker(address(`${release.app}/worker.py`), options);
  });
  worker.catch(() => {});
}

const PATIENCE = 45; // seconds, which allows for starting a second Python on a slow phone

// The time limit is kept here because Python cannot call off a timer: each would be held until it ran out.
export function askWorker(question) {
  startWorker();
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`no answer in ${PATIENCE} seconds`)), 1000 * PATIENCE);
    const answer = worker.then((thinker) => thinker.sync.answer(question));
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
