// The workshop's board, in a bundle of its own. Python holds the board; this follows the pointer and the keys.
// Its face in Python is web/pages/workshop/face.py.
import * as brush from "./workshop-brush.js";
import * as photo from "./workshop-photo.js";
import * as view from "./workshop-view.js";

export { keepPhotos } from "./workshop-photo.js";

const byId = (id) => document.getElementById(id);
const LULL = 600; // milliseconds

const style = Object.assign(document.createElement("link"), { rel: "stylesheet", href: new URL("workshop.css", import.meta.url) });
await new Promise((resolve) => {
  style.onload = style.onerror = resolve;
  document.head.append(style);
});

let last = {};
let touched = 0;

export function mount(markup) {
  if (byId("workshop")) return;
  const main = Object.assign(document.createElement("main"), { id: "workshop", innerHTML: markup });
  // Before the table, whose hidden backdrop has the same ids as this one.
  byId("start").after(main);
  view.attach(byId("easel-view"), (...at) => (photo.isLining() ? photo.grab(...at) : brush.begin(...at)));
  brush.attach(byId("easel-view"));
  photo.attach(main);
  for (const type of ["pointerdown", "pointerup", "keydown", "wheel"]) main.addEventListener(type, () => (touched = performance.now()), true);
  main.addEventListener("click", ({ target }) => {
    const way = target.closest("[data-zoom]")?.dataset.zoom;
    if (way) way === "fit" ? view.fit() : view.zoom(way === "in" ? 1.6 : 1 / 1.6);
  });
  main.addEventListener("keydown", ({ key, target, isComposing }) => {
    if (target.id === "city-name" && ["Enter", "Escape"].includes(key) && !isComposing) byId("easel-view").focus({ preventScroll: true });
  });
}

// Python has answered by now. If it refused what was entered, or the list only adds, the markup has not changed.
addEventListener("change", ({ target }) => {
  if (!target.matches("#workshop [data-do]")) return;
  target.value = target.options ? (target.querySelector("[selected]") ?? target.options[0]).value : target.defaultValue;
});

// What is half typed is saved too.
const finishTyping = () => document.activeElement.matches("#workshop input") && document.activeElement.blur();
addEventListener("beforeunload", finishTyping);
document.addEventListener("visibilitychange", finishTyping);

export function open(boardId) {
  last = {};
  brush.reset();
  photo.open(boardId);
  scrollTo(0, 0);
}

export function close() {
  photo.close();
  for (const layer of document.querySelectorAll("#easel-sheet > svg")) layer.replaceChildren();
}

export function setLayer(name, markup) {
  byId(`easel-${name}`).innerHTML = markup;
}

export function setCanvas(json) {
  const canvas = JSON.parse(json);
  const hasChanged = (key) => String(canvas[key]) !== String(last[key]);
  brush.use(canvas);
  byId("workshop-editor").classList.toggle("reading", Boolean(byId("workshop-rules-tab") ?? byId("workshop-try-tab")));
  if (hasChanged("box")) for (const layer of document.querySelectorAll("#easel-sheet > svg")) layer.setAttribute("viewBox", canvas.box.join(" "));
  photo.follow(canvas, hasChanged("box"));
  if (hasChanged("focus") && canvas.focus.length) view.reveal(canvas.focus[0], true);
  last = canvas;
}

export async function lull() {
  do await new Promise((resolve) => setTimeout(resolve, 100));
  while (view.isHeld() || performance.now() - touched < LULL);
}
