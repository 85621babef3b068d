// Back closes whatever covers the board before it leaves the page, so a cover gets a history entry.
// Taking that entry away again would race with the next change of address. It is left there, to be
// used again or stepped over.
import { fragment, pageAddress } from "./device.js";

let depth = history.state?.depth ?? 0; // of the present entry, to tell Back from Forward
let address = location.href;
let hasActed = false; // a sheet that opens with its page is part of that page

const closer = () =>
  [...document.querySelectorAll("#sheet[open] > header button, .tabs.open .to-board")].findLast((each) => each.offsetParent);

function write(how, url, isCover) {
  depth += how === "pushState";
  history[how]({ depth, isCover }, "", url);
  address = location.href;
}

export function setFragment(text, replace) {
  const onCover = history.state?.isCover;
  write(replace || onCover ? "replaceState" : "pushState", text ? `#${text}` : pageAddress(), onCover && text === fragment());
}

export function noteCover() {
  if (hasActed && !history.state?.isCover && closer()) write("pushState", location.href, true);
}

write("replaceState", location.href, history.state?.isCover);
for (const type of ["click", "keydown"]) addEventListener(type, () => (hasActed = true), true);

addEventListener("popstate", ({ state }) => {
  hasActed = false;
  if (!state) {
    depth += 1;
    return write("replaceState", location.href, false);
  }
  const [way, isSamePage] = [Math.sign(state.depth - depth), address === location.href];
  [depth, address] = [state.depth, location.href];
  if (!isSamePage || !way) return;
  if (way < 0 && closer()) closer().click();
  else history.go(way);
});
