// Starts Python, with real progress, and says so plainly if it cannot.
import { handOver, setModal } from "./patches.js";

const root = document.documentElement;
export const release = JSON.parse(document.getElementById("release").textContent);
const address = (path) => new URL(path, document.baseURI).href;
let settle;
const hasStarted = new Promise((resolve) => (settle = resolve));

function fetchAhead() {
  const bar = document.querySelector("#loading progress");
  const begun = new Map();
  const isKept = navigator.serviceWorker?.controller;
  // The last fifth of the bar stands for starting up, after the download.
  bar.max = 1.25 * Object.values(release.sizes).reduce((sum, size) => sum + size);
  for (const path of Object.keys(release.sizes)) {
    const response = fetch(path).then((answer) => {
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
  handOver(begun);
}

// A tab in the background paints nothing, so the wait is limited.
const painted = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 300);
  });

async function startPython() {
  // In this order, since the interpreter prepares the ground for PyScript.
  const { loadPyodide } = await import(address(`${release.runtime}/interpreter.mjs`));
  const [python] = await Promise.all([loadPyodide(), import(address(`${release.runtime}/pyscript/core.js`))]);
  python._api.on_fatal = fail;
}

// Starting Python holds the page up, so whatever can be shown without it is painted first. The result is whether it started.
export async function loadPython(shown) {
  const whileLoading = (cause) => root.dataset.state === "loading" && fail(cause);
  addEventListener("error", (event) => whileLoading(event.error ?? event.message));
  addEventListener("unhandledrejection", (event) => whileLoading(event.reason));
  // PyScript only logs an exception, and then says that it is done.
  addEventListener("py:done", () => whileLoading("Python stopped early. The browser’s console has the details."), true);
  // The start screen must not wait behind Python's modules. A table needs them as soon as can be.
  const preload = () => document.head.append(document.getElementById("preloads").content);
  if (["waiting", "table"].includes(root.dataset.page)) preload();
  await shown;
  if (root.dataset.page !== "waiting") await painted();
  if (globalThis.WebAssembly) {
    preload();
    fetchAhead();
    startPython().catch(fail);
  } else {
    fail("this browser has WebAssembly switched off");
  }
  return hasStarted;
}

export function ready() {
  if (root.dataset.state === "loading") root.dataset.state = "ready";
  settle(true);
}

export function fail(cause) {
  console.error(cause);
  if (root.dataset.state === "failed") return;
  const lastLine = String(cause?.message ?? cause).trim().split("\n").pop();
  const what = root.dataset.state === "loading" ? "The game could not start" : "Something went wrong";
  document.getElementById("failure-cause").textContent = `${what}: ${lastLine}`;
  setModal(document.getElementById("sheet"), false);
  root.dataset.state = "failed";
  settle(false);
}

export const loadWorkshop = () => import(address(`${release.app}/workshop.js`));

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
