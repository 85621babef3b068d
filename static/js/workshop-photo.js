// A photograph to trace. It is kept in IndexedDB, which no link, file or backup reads, and Python never sees it.
//
// Four pins on the picture mark the middles of the grid's corner hexes, and that fixes its perspective.
import { centre, corners, line } from "./workshop-hexes.js";
import * as view from "./workshop-view.js";

const LONGEST_SIDE = 2400; // pixels
const byId = (id) => document.getElementById(id);
let main, canvas, boardId;
let photo = null; // { blob, width, height, pins, anchors, isFlat, strength }; anchors are where the pins lie on the board
let address = "";
let lining = false;

export const isLining = () => lining;

function stored(use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("roundhouse-photos");
    opening.onupgradeneeded = () => opening.result.createObjectStore("photos");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("photos", "readwrite");
      const request = use(transaction.objectStore("photos"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

function keep() {
  const [id, kept] = [boardId, photo];
  stored((store) => (kept ? store.put(kept, id) : store.delete(id))).catch(() => page.toast("This browser will not keep the photograph, so it lasts only while this board is open."));
}

// A board that is forgotten takes its photograph with it. Where nothing can be stored, there is none to remove.
export async function keepPhotos(json) {
  const ids = await stored((store) => store.getAllKeys()).catch(() => []);
  for (const id of ids.filter((each) => !JSON.parse(json).includes(each))) stored((store) => store.delete(id));
}

// The projection of the unit square onto four points.
function fromSquare([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]) {
  const [sumX, sumY, area] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3, (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2)];
  const [g, h] = [(sumX * (y3 - y2) - sumY * (x3 - x2)) / area, (sumY * (x1 - x2) - sumX * (y1 - y2)) / area];
  return new DOMMatrix([x1 - x0 + g * x1, y1 - y0 + g * y1, 0, g, x3 - x0 + h * x3, y3 - y0 + h * y3, 0, h, 0, 0, 1, 0, x0, y0, 0, 1]);
}

const projection = (from, to) => fromSquare(to).multiply(fromSquare(from).inverse());

function projected(matrix, [atX, atY]) {
  const { x, y, w } = matrix.transformPoint({ x: atX, y: atY });
  return [x / w, y / w];
}

// No view of a flat board has a dent or a twist in it.
const isConvex = (pins) =>
  pins.every(([x, y], i) => {
    const [[nextX, nextY], [lastX, lastY]] = [pins[(i + 1) % 4], pins[(i + 3) % 4]];
    return (nextX - x) * (lastY - y) - (nextY - y) * (lastX - x) > 100;
  });

function gridCorners() {
  const [right, bottom] = [Math.max(1, canvas.columns - 1), Math.max(1, canvas.rows - 1)];
  return [[0, 0], [right, 0], [right, bottom], [0, bottom]].map(centre);
}

// With room round the picture, since a corner hex may lie beyond its edge.
const liningBox = () => [-0.1 * photo.width, -0.1 * photo.height, 1.2 * photo.width, 1.2 * photo.height];

function draw() {
  main.dataset.tracing = lining ? "lining" : photo ? "on" : "off";
  if (!photo) return;
  for (const button of main.querySelectorAll("[data-photo=flat], [data-photo=pointy]")) button.ariaPressed = (button.dataset.photo === "flat") === photo.isFlat;
  if (lining) photo.anchors = gridCorners();
  Object.assign(byId("easel-photo").firstChild.style, {
    width: `${photo.width}px`,
    transform: `var(--units) ${projection(photo.pins, photo.anchors)}`,
    opacity: photo.strength / 100,
  });
  if (!lining) return;
  const [toPhoto, box] = [projection(photo.anchors, photo.pins), liningBox()];
  const hexes = Array.from({ length: canvas.columns * canvas.rows }, (_, i) => [i % canvas.columns, Math.floor(i / canvas.columns)]);
  const grid = byId("easel-lining").querySelector("svg");
  grid.setAttribute("viewBox", box.join(" "));
  grid.firstChild.setAttribute("d", hexes.map((hex) => `${line(corners(hex).map((corner) => projected(toPhoto, corner)))}z`).join(""));
  main.querySelectorAll(".pin").forEach(({ style }, i) => {
    [style.left, style.top] = photo.pins[i].map((at, axis) => `${(100 * (at - box[axis])) / box[axis + 2]}%`);
  });
}

function setLining(on) {
  // The grid may have grown since the pins were placed, and the picture must stay where it is.
  if (on && !lining) {
    const pins = gridCorners().map((corner) => projected(projection(photo.anchors, photo.pins), corner));
    if (isConvex(pins)) photo.pins = pins;
  }
  lining = on;
  draw();
  view.show(byId(on ? "easel-lining" : "easel-sheet"), on ? liningBox() : canvas.box);
}

function use(next) {
  URL.revokeObjectURL(address);
  [photo, lining, address] = [next, false, next ? URL.createObjectURL(next.blob) : ""];
  for (const image of main.querySelectorAll("#easel img")) next ? (image.src = address) : image.removeAttribute("src");
  if (next) byId("easel-strength").control.value = next.strength;
  draw();
}

export async function open(id) {
  boardId = id;
  use(null);
  const found = await stored((store) => store.get(id)).catch(() => null);
  if (found && boardId === id) use(found);
}

export function close() {
  boardId = null;
  use(null);
}

export function follow(next, isResized) {
  canvas = next;
  if (lining && !byId("workshop-photo-tab")) return setLining(false);
  draw();
  if (isResized) lining ? keep() : view.show(byId("easel-sheet"), canvas.box);
}

async function choose(file) {
  const id = boardId;
  const image = await createImageBitmap(file).catch(() => null);
  if (!image) return page.toast("This browser cannot read that file as a picture. Try a JPEG or a PNG.");
  const scale = LONGEST_SIDE / Math.max(image.width, image.height);
  const [width, height] = [image.width, image.height].map((length) => Math.ceil(length * scale));
  const paper = Object.assign(document.createElement("canvas"), { width, height });
  paper.getContext("2d").drawImage(image, 0, 0, width, height);
  const blob = await new Promise((resolve) => paper.toBlob(resolve, "image/jpeg", 0.85));
  if (boardId !== id) return;
  const pins = [[0.1, 0.1], [0.9, 0.1], [0.9, 0.9], [0.1, 0.9]].map(([x, y]) => [x * width, y * height]);
  use({ blob, width, height, pins, anchors: gridCorners(), isFlat: false, strength: 60 });
  setLining(Boolean(byId("workshop-photo-tab")));
  keep();
}

function movePin(which, to) {
  const pins = photo.pins.with(which, to);
  if (isConvex(pins)) photo.pins = pins;
  draw();
}

// The pin keeps its distance from the finger, which would hide it otherwise.
export function grab(start, { target }) {
  const which = [...main.querySelectorAll(".pin")].indexOf(target);
  if (which < 0) return null;
  const from = photo.pins[which];
  return { move: (to) => movePin(which, from.map((at, axis) => at + to[axis] - start[axis])), end: keep, cancel: keep };
}

// Flat hexes are pointy ones seen from the side, so the grid makes a quarter turn on the picture.
function setFlat(isFlat) {
  if (isFlat !== photo.isFlat) photo.pins = photo.pins.map((_, i, pins) => pins[(i + (isFlat ? 1 : 3)) % 4]);
  photo.isFlat = isFlat;
  draw();
}

const JOBS = {
  flat: () => setFlat(true),
  pointy: () => setFlat(false),
  "line up": () => (setLining(true), main.querySelector(".pin").focus({ preventScroll: true })),
  done: () => (setLining(false), byId("easel-view").focus({ preventScroll: true })),
  remove: () => (use(null), main.querySelector("[data-photo=choose]").focus()),
};

export function attach(element) {
  main = element;
  main.addEventListener("click", ({ target }) => {
    const job = JOBS[target.closest("[data-photo]")?.dataset.photo];
    if (job) job(), keep();
  });
  main.addEventListener("input", ({ target }) => {
    if (target.dataset.photo === "strength") (photo.strength = target.valueAsNumber), draw();
  });
  main.addEventListener("change", (event) => {
    const { target } = event;
    if (!target.dataset.photo) return;
    event.stopPropagation(); // or the page would hand the file to Python
    if (!target.files) return keep();
    if (target.files[0]) choose(target.files[0]);
    target.value = "";
  });
  byId("workshop-editor").addEventListener("drop", (event) => {
    const [file] = event.dataTransfer.files;
    if (!file?.type.startsWith("image/")) return;
    event.preventDefault();
    event.stopPropagation();
    byId("workshop-tabs").querySelector("[data-do*=photo]").click();
    choose(file);
  });
  byId("easel-lining").addEventListener("keydown", (event) => {
    const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    const which = [...main.querySelectorAll(".pin")].indexOf(event.target);
    movePin(which, photo.pins[which].map((at, axis) => at + step[axis] * (event.shiftKey ? 30 : 3)));
  });
  byId("easel-lining").addEventListener("keyup", keep);
}
