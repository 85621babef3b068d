// A drawing that Python marks as still is built once, as an SVG marker, and then costs one element wherever it shows.
// `<use>` would not do: the browser builds and styles a whole copy for each.
const STILL = /<!--still-->(.*?)<!--\/still-->/gs;
const MOST = 170; // a little more than a game at the largest table has in view or on offer
const store = document.getElementById("stills");
const markers = new Map(); // by drawing, the longest unused first
let made = 0;

function markerFor(drawing) {
  let marker = markers.get(drawing);
  if (!marker) {
    const opening = `<marker id="still-${made++}" markerUnits="userSpaceOnUse" overflow="visible">`;
    store.insertAdjacentHTML("beforeend", `${opening}${drawing}</marker>`);
    marker = store.lastChild;
    if (markers.size >= MOST) dropStills(0.9 * MOST);
  }
  markers.delete(drawing);
  markers.set(drawing, marker);
  return marker;
}

export function withStills(markup) {
  const standIn = (_, drawing) => `<path d="M0 0h1" fill="none" marker-start="url(#${markerFor(drawing).id})"/>`;
  return markup.replace(STILL, standIn);
}

// Those that the page shows are kept in any case, so this waits until the frame in hand is all there.
export function dropStills(leaving) {
  queueMicrotask(() => {
    const shown = new Set([...document.querySelectorAll("[marker-start]")].map((each) => each.getAttribute("marker-start")));
    for (const [drawing, marker] of markers) {
      if (markers.size <= leaving) return;
      if (shown.has(`url(#${marker.id})`)) continue;
      marker.remove();
      markers.delete(drawing);
    }
  });
}
