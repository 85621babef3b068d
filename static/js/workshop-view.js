// Pan and zoom for a sheet on which one pointer may be drawing. Two fingers, the wheel and the other buttons always move it.
import { distance } from "./workshop-hexes.js";

const LARGEST = 3; // pixels to a unit, of which a hex is 100 across
const SETTLE = 150; // milliseconds
const pointers = new Map();
let frame, sheet, box;
let [x, y, scale, drawnScale] = [0, 0, 1, 1];
let isFitted = true;
let gesture = null; // what the one pointer is doing, unless it moves the view: { move, end, cancel }
let timer;

export const isHeld = () => pointers.size > 0;
export const pixel = () => 1 / scale;
const fittingScale = () => Math.min(frame.clientWidth / box[2], frame.clientHeight / box[3]);

// While it moves, the sheet is only stretched. It is drawn again at its new size when it rests.
function place() {
  const within = (at, length, room) => Math.min(room / 2, Math.max(room / 2 - length, at));
  [x, y] = [within(x, box[2] * scale, frame.clientWidth), within(y, box[3] * scale, frame.clientHeight)];
  sheet.style.transform = `translate(${x}px, ${y}px) scale(${scale / drawnScale})`;
  clearTimeout(timer);
  if (scale !== drawnScale) timer = setTimeout(settle, SETTLE);
}

function settle() {
  drawnScale = scale;
  Object.assign(sheet.style, { width: `${box[2] * scale}px`, height: `${box[3] * scale}px` });
  sheet.style.setProperty("--units", `scale(${scale}) translate(${-box[0]}px, ${-box[1]}px)`);
  place();
}

export function fit() {
  if (!box || !frame.clientWidth) return;
  scale = 0.97 * fittingScale();
  [x, y, isFitted] = [(frame.clientWidth - box[2] * scale) / 2, (frame.clientHeight - box[3] * scale) / 2, true];
  settle();
}

export function show(element, its) {
  [sheet, box, isFitted] = [element, its, true];
  fit();
}

export function zoom(by, [aboutX, aboutY] = [frame.clientWidth / 2, frame.clientHeight / 2]) {
  const next = Math.min(LARGEST, Math.max(0.6 * fittingScale(), scale * by));
  [x, y] = [aboutX - ((aboutX - x) * next) / scale, aboutY - ((aboutY - y) * next) / scale];
  [scale, isFitted] = [next, false];
  place();
}

function pan(across, down) {
  [x, y, isFitted] = [x + across, y + down, false];
  place();
}

// Moves the sheet so that one of its points lies where another did.
export const carry = (point, to) => pan((to[0] - point[0]) * scale, (to[1] - point[1]) * scale);

// With `closer`, a hex is also made large enough to tap.
export function reveal([pointX, pointY], closer) {
  const isSmall = closer && scale < 0.3;
  if (isSmall) zoom(0.4 / scale);
  const [atX, atY] = [x + (pointX - box[0]) * scale, y + (pointY - box[1]) * scale];
  const isOut = (at, room) => Math.abs(at - room / 2) > room / 2 - 50 * scale;
  if (isSmall || isOut(atX, frame.clientWidth) || isOut(atY, frame.clientHeight)) pan(frame.clientWidth / 2 - atX, frame.clientHeight / 2 - atY);
}

function inFrame({ clientX, clientY }) {
  const { left, top } = frame.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

const onSheet = ([atX, atY]) => [box[0] + (atX - x) / scale, box[1] + (atY - y) / scale];
export const pointOf = (event) => onSheet(inFrame(event));

function pointerMoved(event) {
  const [from, to] = [pointers.get(event.pointerId), inFrame(event)];
  if (!from) return;
  pointers.set(event.pointerId, to);
  if (gesture) return gesture.move(onSheet(to));
  const other = [...pointers.values()].find((each) => each !== to);
  if (!other) return pan(to[0] - from[0], to[1] - from[1]);
  zoom(distance(to, other) / (distance(from, other) || 1), [(from[0] + other[0]) / 2, (from[1] + other[1]) / 2]);
  pan((to[0] - from[0]) / 2, (to[1] - from[1]) / 2);
}

function finish(how) {
  const finished = gesture;
  gesture = null;
  finished?.[how]?.();
}

// `start` is given the point and the event, and answers with a gesture, or with nothing to move the view.
export function attach(element, start) {
  frame = element;
  new ResizeObserver(() => (isFitted ? fit() : frame.clientWidth && place())).observe(frame);
  frame.addEventListener("pointerdown", (event) => {
    // A name that was being typed belongs to the board as it was before this stroke.
    if (!frame.contains(document.activeElement)) document.activeElement.blur();
    frame.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, inFrame(event));
    finish("cancel");
    if (pointers.size === 1 && event.button === 0) gesture = start(pointOf(event), event);
  });
  frame.addEventListener("pointermove", pointerMoved);
  frame.addEventListener("pointerup", ({ pointerId }) => pointers.delete(pointerId) && finish("end"));
  frame.addEventListener("lostpointercapture", ({ pointerId, target }) => target === frame && pointers.delete(pointerId) && finish("cancel"));
  frame.addEventListener("contextmenu", (event) => event.preventDefault());
  const wheel = (event) => {
    event.preventDefault();
    zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : event.ctrlKey ? 0.01 : 0.002)), inFrame(event));
  };
  frame.addEventListener("wheel", wheel, { passive: false });
}
