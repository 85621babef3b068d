// Back closes whatever covers the board before it leaves the page, so a cover gets a history entry.
// Taking that entry away again would race with the next change of address. It is left there, to be
// used again or stepped over.
import { pageAddress } from "./device.js";

let depth = history.state?.depth ?? 0; // of the present entry, to tell Back from Forward
let address = location.href;
let hasActed = false; // a sheet that opens with its page is part of that page

const closer = () =>
  [...document.querySelectorAll("#sheet[open] > header button, .tabs.open .to-board, [data-back]")].findLast((each) => each.offsetParent);

// Safari throws after 100 changes in a short time, and Chromium ignores those after 200. The last is tried until it holds.
const RETRY = 1000; // milliseconds
const UNWRITTEN = "roundhouse.address";
let unwritten = null;

const onCover = () => (unwritten ?? history.state)?.isCover;
const wanted = () => unwritten?.url ?? location.href;
export const fragment = () => new URL(wanted()).hash.slice(1);

function flush() {
  if (!unwritten) return;
  const { isNew, url, isCover } = unwritten;
  const state = { depth: depth + Number(isNew), isCover };
  const holds = () => location.href === url && history.state?.depth === state.depth && history.state.isCover === isCover;
  try {
    if (!holds()) history[isNew ? "pushState" : "replaceState"](state, "", url);
  } catch {
    // It does not hold, then.
  }
  if (holds()) [depth, address, unwritten] = [state.depth, url, null];
  else unwritten.timer = setTimeout(flush, RETRY);
}

function write(isNew, url, isCover = false) {
  clearTimeout(unwritten?.timer);
  unwritten = { isNew: isNew || Boolean(unwritten?.isNew), url: new URL(url, location.href).href, isCover };
  flush();
}

export function setFragment(text, replace) {
  write(!replace && !onCover(), text ? `#${text}` : pageAddress(), onCover() && text === fragment());
}

export function noteCover() {
  if (hasActed && !onCover() && closer()) write(true, wanted(), true);
}

// A reload in that short time must not lose the address either.
function addressBeforeReload() {
  try {
    const { from, to } = JSON.parse(sessionStorage.getItem(UNWRITTEN));
    sessionStorage.removeItem(UNWRITTEN);
    return from === location.href ? to : location.href;
  } catch {
    return location.href;
  }
}

addEventListener("pagehide", () => {
  try {
    if (unwritten) sessionStorage.setItem(UNWRITTEN, JSON.stringify({ from: location.href, to: unwritten.url }));
  } catch {
    // With no storage there is no saved game to return to.
  }
});

write(false, addressBeforeReload(), onCover());
for (const type of ["click", "keydown"]) addEventListener(type, () => (hasActed = true), true);

addEventListener("popstate", ({ state }) => {
  hasActed = false;
  clearTimeout(unwritten?.timer);
  unwritten = null;
  if (!state) {
    depth += 1;
    return write(false, location.href);
  }
  const [way, isSamePage] = [Math.sign(state.depth - depth), address === location.href];
  [depth, address] = [state.depth, location.href];
  if (!isSamePage || !way) return;
  if (way < 0 && closer()) closer().click();
  else history.go(way);
});
