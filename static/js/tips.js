// Explanations. An element's aria-description, which a screen reader speaks, is shown beside it
// when a mouse rests on it, when Tab reaches it, and when it is tapped and has no other job.
const EXPLAINED = "[aria-description], .icon[aria-label], .standings td";
const CONTROL = "a, input, select, label, summary, button:not(.explains), #viewport";
const REST = 350; // milliseconds
const GAP = 6;

const tip = Object.assign(document.createElement("div"), { id: "tip", popover: "manual", role: "tooltip" });
let owner = null; // what the tip is about, shown or about to be
let said = ""; // its words, while it is shown
let timer;

// A figure in the standings means what the head of its column says.
function wordsFor(element) {
  const head = element.matches("td") && element.closest("table").rows[0].cells[element.cellIndex];
  const source = (head && head.querySelector(EXPLAINED)) || element;
  const name = source === element ? element.matches(".icon") && element.ariaLabel : source.textContent;
  return [name || "", source.getAttribute("aria-description") ?? ""];
}

export function hideTip() {
  clearTimeout(timer);
  tip.remove();
  said = "";
}

function show(element, withKey) {
  hideTip();
  owner = element;
  if (!element.isConnected) return;
  const [name, words] = wordsFor(element);
  const key = withKey && element.getAttribute("aria-keyshortcuts")?.split(" ")[0].replace("Arrow", "");
  const part = (tag, textContent) => (textContent ? [Object.assign(document.createElement(tag), { textContent })] : []);
  tip.replaceChildren(...part("b", name), ...part("span", words), ...part("kbd", key?.length === 1 ? key.toUpperCase() : key));
  said = [name, words].join();
  // Outside an open dialog it could not be pointed at.
  (element.closest("dialog") ?? element.closest("main") ?? document.body).append(tip);
  tip.showPopover();
  const [at, own] = [element.getBoundingClientRect(), tip.getBoundingClientRect()];
  const within = (start, length, room) => Math.max(GAP, Math.min(start, room - length - GAP));
  const above = at.top - own.height - GAP;
  tip.style.left = `${within(at.left + (at.width - own.width) / 2, own.width, innerWidth)}px`;
  tip.style.top = `${within(above < GAP ? at.bottom + GAP : above, own.height, innerHeight)}px`;
}

// After the page has changed, a tip must not speak of what is no longer there.
export function checkTip() {
  if (said && !(tip.isConnected && owner?.isConnected && wordsFor(owner).join() === said)) hideTip();
}

addEventListener("pointermove", ({ target, pointerType, buttons }) => {
  if (pointerType === "touch" || buttons) return;
  const element = tip.contains(target) ? owner : (target.closest?.(EXPLAINED) ?? null);
  if (element === owner) {
    if (said) clearTimeout(timer);
    return;
  }
  // The wait also gives the pointer time to cross the gap to the tip.
  clearTimeout(timer);
  if (!said) owner = element;
  timer = setTimeout(() => (element ? show(element, true) : (hideTip(), (owner = null))), said ? REST / 2 : REST);
});

let isTabbing = false;
addEventListener("focusin", ({ target }) => isTabbing && target.matches(EXPLAINED) && show(target, true));
addEventListener("focusout", ({ target }) => target === owner && hideTip());

addEventListener(
  "keydown",
  (event) => {
    isTabbing = event.key === "Tab";
    if (said && event.key === "Escape") {
      event.preventDefault();
      event.stopPropagation();
    }
    if (event.key !== "Shift") hideTip();
  },
  true,
);

let wasShown = null; // when the finger came down: a second tap puts a tip away
let isFinger = false;
addEventListener("pointerdown", ({ target, pointerType }) => {
  [wasShown, isFinger, isTabbing] = [said && owner, pointerType !== "mouse", false];
  if (!tip.contains(target)) hideTip();
});

addEventListener(
  "click",
  (event) => {
    const { target } = event;
    if (tip.contains(target)) return hideTip();
    const element = !target.closest(CONTROL) && target.closest(EXPLAINED);
    // With a mouse, the whole of a player's row is a control, since hovering explains its figures.
    if (!element || (!isFinger && target.closest("[data-do]"))) return;
    event.stopPropagation();
    if (!isFinger || element !== wasShown) show(element, false);
  },
  true,
);

// Tab may scroll to what it reaches.
addEventListener(
  "scroll",
  ({ target }) => said && target.contains(owner) && (isTabbing && owner === document.activeElement ? show(owner, true) : hideTip()),
  true,
);
