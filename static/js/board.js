// The board's two layers, and pan and zoom, which never wait for Python.
import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import { fetchText } from "./device.js";
import { dropStills, spelledOut, withStills } from "./stills.js";

const SVG = "http://www.w3.org/2000/svg";
const READABLE_WIDTH = 1200; // a map needs about this many pixels for its names to be read
const READABLE_SCALE = 0.9; // and any other board, this many pixels to its unit
const EXPLORING = 10_000; // milliseconds after the player has moved the board
const [viewport, board, backdrop, pieces] = ["viewport", "board", "backdrop", "pieces"].map((id) =>
  document.getElementById(id),
);
const surface = select(viewport);
const calm = matchMedia("(prefers-reduced-motion: reduce)");

let box = null; // the whole board, in its own units
let isMap = false;
let view = zoomIdentity;
let drawnScale = 1;
let glide = null; // the animation that is taking the board to that view
let size = { width: 0, height: 0 };
let lastSize = size; // when the view was last fitted to it
let wanted = null; // the last focus, until the player moves the board: it is kept in view when the room changes
let untouched = true; // the view is still the one that the page chose
let takenOverAt = -Infinity;
let shown = ""; // the path of the backdrop
let own = ""; // or its markup, if Python drew it
const backdrops = {}; // their markup, by path

// In a gesture the drawn layers are only stretched, which is quick; at rest they are drawn again, sharp.
function placed(seen) {
  // On whole pixels, or the layers would be blurred.
  const [x, y] = seen.apply([box.x, box.y]).map((at) => Math.round(at * devicePixelRatio) / devicePixelRatio);
  return `translate(${x}px, ${y}px) scale(${seen.k / drawnScale})`;
}

function place() {
  board.style.transform = placed(view);
}

function takeOver() {
  [untouched, wanted, takenOverAt] = [false, null, performance.now()];
}

export const isExploring = () => performance.now() - takenOverAt < EXPLORING;

function sharpen() {
  drawnScale = view.k;
  board.style.width = `${box.width * view.k}px`;
  board.style.height = `${box.height * view.k}px`;
  place();
}

const behaviour = zoom()
  .clickDistance(6)
  .extent(() => [[0, 0], [size.width, size.height]])
  .on("zoom", (event) => {
    view = event.transform;
    if (event.sourceEvent) takeOver();
    if (box) place();
  })
  .on("end", () => box && !glide && sharpen());
surface.call(behaviour).on("dblclick.zoom", null);

const scaleToHold = (area) => Math.min(size.width / area.width, size.height / area.height);

// Where the board is on the screen, which in a glide is on the way to `view`.
function shownView() {
  if (!glide || !box) return view;
  const { a, e, f } = new DOMMatrix(getComputedStyle(board).transform);
  const k = a * drawnScale;
  return zoomIdentity.translate(e - box.x * k, f - box.y * k).scale(k);
}

// The browser plays a glide by itself, so it stays smooth while Python is busy, and holds up no frame.
function move(milliseconds, ...change) {
  const from = shownView();
  glide?.cancel();
  glide = milliseconds && !calm.matches ? new Animation() : null;
  surface.call(...change);
  board.classList.toggle("moving", Boolean(glide));
  if (!glide) return;
  glide.effect = new KeyframeEffect(board, { transform: [placed(from), placed(view)] }, { duration: milliseconds, easing: "ease-in-out" });
  glide.onfinish = ({ target }) => target === glide && move(0, behaviour.transform, view);
  glide.play();
}

const stopGliding = () => glide && move(0, behaviour.transform, shownView());
for (const type of ["mousedown", "touchstart", "wheel"]) viewport.addEventListener(type, stopGliding, { capture: true, passive: true });

function lookAt(area, scale, animate) {
  const centred = zoomIdentity
    .translate(size.width / 2, size.height / 2)
    .scale(scale)
    .translate(-area.x - area.width / 2, -area.y - area.height / 2);
  const target = behaviour.constrain()(centred, behaviour.extent()(), behaviour.translateExtent());
  move(animate ? 380 : 0, behaviour.transform, target);
}

function setLimits() {
  const whole = scaleToHold(box);
  // Room to pull a far corner out from under the buttons that lie on the board.
  const slack = (isMap && size.width < 700 ? 8 : 70) / whole;
  behaviour
    .scaleExtent([whole * (isMap ? 1 : 0.6), Math.max(whole * 2, (READABLE_WIDTH * 3.5) / box.width)])
    .translateExtent([[box.x - slack, box.y - slack], [box.x + box.width + slack, box.y + box.height + slack]]);
}

function firstView(animate) {
  const filling = Math.max(size.width / box.width, size.height / box.height);
  const cramped = isMap && size.width < 700;
  lookAt(box, cramped ? filling : scaleToHold(box), animate);
}

function measure() {
  size = { width: viewport.clientWidth, height: viewport.clientHeight };
  return box && size.width > 0 && size.height > 0;
}

new ResizeObserver(() => {
  if (!measure()) return;
  const [x, y] = view.invert([lastSize.width / 2, lastSize.height / 2]);
  const isTurned = lastSize.width !== size.width;
  lastSize = size;
  setLimits();
  if (untouched) firstView(false);
  if (wanted) bringIntoView(...wanted);
  else if (!untouched && isTurned) lookAt({ x, y, width: 0, height: 0 }, Math.max(view.k, scaleToHold(box)), false);
}).observe(viewport);

export function showAll() {
  takeOver();
  wanted = [box.x, box.y, box.width, box.height];
  lookAt(box, scaleToHold(box), true);
}

export function zoomBy(factor) {
  takeOver();
  if (box) move(200, behaviour.scaleBy, factor);
}

export function nudge(arrow) {
  const [x, y] = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[arrow];
  takeOver();
  if (box) move(120, behaviour.translateBy, (150 * x) / view.k, (150 * y) / view.k);
}

export function boardPoint(event) {
  const frame = viewport.getBoundingClientRect();
  return view.invert([event.clientX - frame.left, event.clientY - frame.top]);
}

// Measuring lays the page out, so it waits until the frame in hand is all there.
export function focusOn(...area) {
  wanted = area;
  queueMicrotask(() => wanted === area && measure() && bringIntoView(...area));
}

function bringIntoView(x, y, width, height) {
  const area = { x, y, width, height };
  const readable = size.width >= 700 ? 0 : isMap ? READABLE_WIDTH / box.width : READABLE_SCALE;
  const scale = Math.max(scaleToHold(box), Math.min(Math.max(view.k, readable), scaleToHold(area)));
  const [left, top] = view.apply([Math.max(x, box.x), Math.max(y, box.y)]);
  const [right, bottom] = view.apply([Math.min(x + width, box.x + box.width), Math.min(y + height, box.y + box.height)]);
  const inView = left > -1 && top > -1 && right < size.width + 1 && bottom < size.height + 1;
  if (inView && scale <= view.k * 1.05) return;
  untouched = false;
  lookAt(area, scale, true);
}

// A backdrop with no name is that of a player's own board, and comes already drawn.
export async function openBoard(game, name = "backdrop", drawn = "") {
  const path = `${game}/${name}.svg`;
  document.documentElement.dataset.backdrop = name;
  stopGliding();
  box = null;
  dropStills(0);
  if (path === shown && drawn === own) return;
  own = drawn;
  setPieces('{"order": [], "changed": {}}');
  shown = path;
  isMap = document.getElementById(`new-${game}`).hasAttribute("data-map");
  board.classList.toggle("map", isMap);
  backdrop.innerHTML = drawn;
  if (!name) return;
  if (!(path in backdrops)) await fetchBackdrop(path);
  if (path === shown) backdrop.innerHTML = backdrops[path];
}

async function fetchBackdrop(path) {
  backdrops[path] ??= await fetchText(path);
}

// Only Python can tell which game a link is for. With every backdrop and font at hand, its first picture is whole.
export function fetchScenery() {
  const names = [...document.querySelectorAll(".setup")].map(({ id }) => id.replace("new-", ""));
  for (const name of names) fetchBackdrop(`${name}/backdrop.svg`).catch(() => {});
  for (const font of document.fonts) font.load().catch(() => {});
}

export const ownBackdrop = () => own;
export const drawnBox = () => box;

export function setBox(x, y, width, height) {
  const first = !box;
  stopGliding();
  box = { x, y, width, height };
  for (const layer of [backdrop, pieces]) layer.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  [untouched, wanted] = [true, null];
  sharpen();
  queueMicrotask(() => {
    if (!measure()) return;
    lastSize = size;
    setLimits();
    firstView(!first);
  });
}

const drawn = new Map(); // each piece's markup and element, by name

// Parts that are the same stay, with their layout and their pixels. With none, one change is quicker than many,
// since PyScript searches each node that is added to the page. The result is the piece's element.
function renewed(piece, fresh) {
  const [had, parts] = [[...piece.children], [...fresh.children]];
  const stays = had.map((old, i) => old.isEqualNode(parts[i]));
  if (!stays.includes(true)) return piece.replaceWith(fresh), fresh;
  had.forEach((old, i) => stays[i] || (parts[i] ? old.replaceWith(parts[i]) : old.remove()));
  piece.append(...parts.slice(had.length));
  return piece;
}

// `order` names every piece, lowest first; `changed` has the markup of those that may be new or altered.
export function setPieces(json) {
  const { order, changed } = JSON.parse(json);
  const kept = new Set(order);
  for (const [name, { element }] of drawn) {
    if (kept.has(name)) continue;
    element.remove();
    drawn.delete(name);
  }
  // All are parsed in one go, which is much quicker than one by one.
  const names = Object.keys(changed).filter((name) => changed[name] !== drawn.get(name)?.markup);
  const parsed = document.createElementNS(SVG, "g");
  parsed.innerHTML = withStills(names.map((name) => `<g>${changed[name]}</g>`).join(""));
  [...parsed.children].forEach((fresh, i) => {
    const [name, old] = [names[i], drawn.get(names[i])?.element];
    fresh.dataset.piece = name;
    drawn.set(name, { markup: changed[name], element: old ? renewed(old, fresh) : fresh });
  });
  let next = pieces.firstChild;
  for (const name of order) {
    const { element } = drawn.get(name);
    // A piece that has changed may also have risen. It is moved in its turn, rather than all those that it has passed.
    while (element.isConnected && next !== element && next?.dataset.piece in changed) next = next.nextSibling;
    if (element === next) next = next.nextSibling;
    else pieces.insertBefore(element, next);
  }
}

// What `setPieces` would need to draw the board again.
export function drawnPieces() {
  const order = [...pieces.children].map((element) => element.dataset.piece);
  return JSON.stringify({ order, changed: Object.fromEntries(order.map((name) => [name, spelledOut(drawn.get(name).markup)])) });
}
