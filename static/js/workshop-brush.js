// A stroke is shown here as it is made, and goes to Python when it ends.
import { SIDES, areOneSideApart, centre, corners, distance, line, name, nearest, neighbour, towards, under } from "./workshop-hexes.js";
import * as view from "./workshop-view.js";

const STEP = 12; // units between the points at which a quick movement is sampled
const SLIP = 8; // pixels that a tap may move
let canvas, wet, pointer;
let [cursor, side] = [null, 0]; // the keyboard's

const onGrid = ([column, row]) => column >= 0 && row >= 0 && column < canvas.columns && row < canvas.rows;
const outline = (hex) => `${line(corners(hex))}z`;
const covered = (hex) => [hex, ...(canvas.brush === "wide" ? SIDES.map((each) => neighbour(hex, each)) : [])].filter(onGrid);
const sideOf = (hex, which) => line([corners(hex)[which], corners(hex)[(which + 1) % 6]]);
const nearestSide = (point) => SIDES.reduce((best, each) => (distance(towards(under(point), each), point) < distance(towards(under(point), best), point) ? each : best));
const hasPiece = (hex) => canvas.pieces.some((at) => distance(at, centre(hex)) < 1);

function path(className) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", "path");
  element.setAttribute("class", className);
  return element;
}

function draw(element, data) {
  element.setAttribute("d", data);
  if (!element.isConnected) document.getElementById("easel-wet").append(element);
}

function send(points) {
  if (points.length) page.send("do", `page.Stroke ${JSON.stringify([points.map((point) => point.map(Math.round))])}`);
  wet.remove();
}

export function reset() {
  cursor = null;
}

export function use(next) {
  canvas = next;
  wet.style.color = canvas.colour;
  wet.dataset.brush = document.getElementById("easel-view").dataset.brush = canvas.brush;
  if (cursor && !onGrid(cursor)) cursor = null;
  if (canvas.brush === "none") pointer.remove();
}

// Calls `reach` all along the pointer's way.
function following(from, reach, points) {
  reach(from);
  const move = (to) => {
    const steps = Math.ceil(distance(from, to) / STEP);
    for (let step = 1; step <= steps; step++) reach(from.map((start, axis) => start + ((to[axis] - start) * step) / steps));
    from = to;
  };
  return { move, end: () => send(points()), cancel: () => wet.remove() };
}

function paint(start) {
  const hexes = new Map();
  let data = "";
  const reach = (point) => {
    for (const hex of covered(under(point)).filter((each) => !hexes.has(String(each)))) {
      hexes.set(String(hex), hex);
      draw(wet, (data += outline(hex)));
    }
  };
  return following(start, reach, () => [...hexes.values()].map(centre));
}

// A drag runs from corner to corner, and going back shortens it. A tap takes the nearest side.
function ridge(start) {
  const trail = [];
  const reach = (point) => {
    const corner = nearest(corners(under(point)), point);
    if (trail.length > 1 && distance(corner, trail.at(-2)) < 1) trail.pop();
    else if (!trail.length || areOneSideApart(corner, trail.at(-1))) trail.push(corner);
    else if (distance(corner, trail.at(-1)) > 1) {
      // Across the middle of a hex, so round its rim.
      const onward = () => SIDES.flatMap((each) => corners(neighbour(under(point), each))).filter((each) => areOneSideApart(each, trail.at(-1)));
      for (let steps = 0; steps < 3 && distance(corner, trail.at(-1)) > 1 && onward().length; steps++) trail.push(nearest(onward(), corner));
    }
    draw(wet, trail.length > 1 ? line(trail) : sideOf(under(start), nearestSide(start)));
  };
  const middles = () => trail.slice(1).map(([x, y], i) => [(x + trail[i][0]) / 2, (y + trail[i][1]) / 2]);
  return following(start, reach, () => (trail.length > 1 ? middles() : [start]));
}

// On a touch screen the name's box would bring up a keyboard over the board, so it waits to be tapped.
function tapOn(hex, mayType) {
  const isNew = canvas.brush === "piece" && !hasPiece(hex);
  send([centre(hex)]);
  const box = isNew && mayType && hasPiece(hex) && document.getElementById("city-name");
  if (box) box.focus(), box.select();
}

function drag(start) {
  const from = under(start);
  let to = from;
  const move = (point) => {
    if (distance(start, point) > SLIP * view.pixel() && onGrid(under(point))) to = under(point);
    draw(wet, outline(to));
  };
  return { move, end: () => send([from, to].map(centre)), cancel: () => wet.remove() };
}

// Where a tap is all that the tool takes, a drag moves the view.
function tap(start, { pointerType }) {
  let hasMoved = false;
  const move = (point) => {
    hasMoved ||= distance(start, point) > SLIP * view.pixel();
    if (hasMoved) view.carry(start, point);
  };
  return { move, end: () => hasMoved || !onGrid(under(start)) || tapOn(under(start), pointerType !== "touch") };
}

export function begin(point, event) {
  pointer.remove();
  if (canvas.brush === "piece") return hasPiece(under(point)) ? drag(point) : tap(point, event);
  return { hex: paint, wide: paint, side: ridge, tap }[canvas.brush]?.(point, event);
}

function showPointer(hex, which) {
  if (!onGrid(hex)) return pointer.remove();
  draw(pointer, canvas.brush === "side" ? sideOf(hex, which) : covered(hex).map(outline).join(""));
}

function stepCursor(key, isDrawing) {
  const [across, down] = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[key];
  const [from, to] = [cursor, [cursor[0] + across, cursor[1] + down]];
  if (!onGrid(to)) return;
  cursor = to;
  if (isDrawing && ["hex", "wide"].includes(canvas.brush)) send([...covered(from), ...covered(to)].map(centre));
  if (isDrawing && canvas.brush === "piece" && hasPiece(from)) send([from, to].map(centre));
}

function keyPressed(event) {
  const { key, target, currentTarget } = event;
  if (target !== currentTarget || event.ctrlKey || event.metaKey || event.altKey || !/^(Arrow.*|Enter|[ ,.])$/.test(key)) return;
  event.preventDefault();
  event.stopPropagation();
  cursor ??= [canvas.columns >> 1, canvas.rows >> 1];
  if (key.startsWith("Arrow")) stepCursor(key, event.shiftKey);
  else if (",.".includes(key)) side = (side + (key === "." ? 1 : 5)) % 6;
  else if (event.repeat) return;
  else if (canvas.brush === "side") send([towards(cursor, side, 45)]);
  else if (canvas.brush === "piece") tapOn(cursor, true);
  else send(covered(cursor).map(centre));
  showCursor();
}

function showCursor() {
  cursor ??= [canvas.columns >> 1, canvas.rows >> 1];
  const which = canvas.brush === "side" ? `, ${["east", "south-east", "south-west", "west", "north-west", "north-east"][side]} side` : "";
  document.getElementById("easel-place").textContent = `${name(cursor)}${which}${hasPiece(cursor) ? ", a city" : ""}.`;
  showPointer(cursor, side);
  view.reveal(centre(cursor));
}

export function attach(frame) {
  [wet, pointer] = [path("wet"), path("pointer")];
  frame.addEventListener("keydown", keyPressed);
  frame.addEventListener("keyup", ({ key, target }) => key === "Tab" && target === frame && showCursor());
  frame.addEventListener("pointerleave", () => pointer.remove());
  frame.addEventListener("pointermove", (event) => {
    if (event.buttons || canvas.brush === "none") return;
    const point = view.pointOf(event);
    showPointer(under(point), nearestSide(point));
  });
}
