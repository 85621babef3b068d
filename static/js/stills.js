// A drawing that Python marks as still is built once, as an SVG marker, and then costs one element wherever it shows.
// `<use>` would not do: the browser builds and styles a whole copy for each.
const [START, END] = ["<!--still-->", "<!--/still-->"];
const ROOM = 1_100_000; // characters: a little more than all of Tiles' tiles, each lying one way
const store = document.getElementById("stills");
const markers = new Map(); // by drawing, the longest unused first
const named = new Map(); // the drawings that Python has sent, which its markup then only names
let made = 0;
let filled = 0;

function markerFor(drawing) {
  let marker = markers.get(drawing);
  if (!marker) {
    const opening = `<marker id="still-${made++}" markerUnits="userSpaceOnUse" overflow="visible">`;
    store.insertAdjacentHTML("beforeend", `${opening}${drawing}</marker>`);
    marker = store.lastChild;
    filled += drawing.length;
    if (filled > ROOM) dropStills(0.9 * ROOM);
  }
  markers.delete(drawing);
  markers.set(drawing, marker);
  return marker;
}

export const addStill = (name, drawing) => void named.set(name, drawing);
export const forgetStills = () => named.clear();

function replacing(markup, replacement) {
  const [before, ...stills] = markup.split(START);
  const replaced = stills.map((part) => {
    const [still, after] = part.split(END);
    return replacement(named.get(still) ?? still) + after;
  });
  return before + replaced.join("");
}

// A marker goes where its path starts. That saves the group of a still that is only moved, and the browser a transform.
const MOVED = /<g transform="translate\(([-\d. ]+)\)"(?: pointer-events="none")?><path d="M0 0(h1" fill="none" marker-start="[^"]*"\/>)<\/g>/g;
const marked = (drawing) => `<path d="M0 0h1" fill="none" marker-start="url(#${markerFor(drawing).id})"/>`;
export const withStills = (markup) => replacing(markup, marked).replace(MOVED, '<path d="M$1$2');

// Markup that holds its stills, and so outlasts their names.
export const spelledOut = (markup) => replacing(markup, (drawing) => START + drawing + END);

// Those that the page shows are kept in any case, so this waits until the frame in hand is all there.
export function dropStills(leaving) {
  queueMicrotask(() => {
    if (filled <= leaving) return;
    const shown = new Set([...document.querySelectorAll("[marker-start]")].map((each) => each.getAttribute("marker-start")));
    for (const [drawing, marker] of markers) {
      if (filled <= leaving || shown.has(`url(#${marker.id})`)) continue;
      marker.remove();
      markers.delete(drawing);
      filled -= drawing.length;
    }
  });
}
