// A second tap, or a second Enter, must never act on what the first brought up.
//
// After a tap, a small unseen shield lies under the finger until the result has been on screen for a moment. So nothing
// depends on how a browser counts clicks, or on how long the first tap kept the page busy.
const MOMENT = 400; // milliseconds
const RADIUS = 28; // pixels
const RADIUS_ON_BOARD = 10; // where the next place along is close by

const CONTROL = "a, button, summary, label, [data-do]:not(input, select), #viewport";
// What people press several times running, on purpose.
const REPEATS = [
  ":is(.stepper, .scrub, #zoom) button, [data-repeats]",
  '[aria-keyshortcuts*="Arrow"]',
  '[aria-keyshortcuts~="Control+Z"], [aria-keyshortcuts~="Control+Y"], [data-do="baron.undo"]',
  '[data-do="tiles.turn"], [data-do="tiles.flip"], [data-do^="tiles.TapTile"]',
].join();

const root = document.documentElement;
// It is always there, on a layer of its own, and waits off the screen: to show it would have the whole page painted again.
const AWAY = `translate(${-2 * RADIUS}px)`;
const shield = Object.assign(document.createElement("div"), { id: "shield", popover: "manual" });
shield.style.cssText = `inset: ${-RADIUS}px auto auto ${-RADIUS}px; width: ${2 * RADIUS}px; height: ${2 * RADIUS}px; margin: 0; padding: 0; border: 0;
  border-radius: 50%; background: none; cursor: pointer; -webkit-tap-highlight-color: transparent; will-change: transform; transform: ${AWAY}`;
document.body.append(shield);
shield.showPopover();

let wait = null; // the latest, while the guard is up

function lower() {
  wait = null;
  shield.style.transform = AWAY;
  delete root.dataset.guarded;
}

function guard(against) {
  const own = (wait = {});
  root.dataset.guarded = against;
  requestAnimationFrame(() => setTimeout(() => wait === own && lower(), MOMENT));
}

// A link's work is done after its click.
addEventListener("hashchange", () => wait && guard(root.dataset.guarded));

function repeatable(element) {
  const control = element?.closest(REPEATS);
  return control && (control.ariaLabel ?? control.textContent);
}

function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

let beganOnShield = false; // which may be lowered before the finger lifts
let tap = null;
addEventListener("pointerdown", ({ target }) => (beganOnShield = target === shield), true);
shield.addEventListener("mousedown", swallow); // or the focus would be lost
shield.addEventListener("pointerover", (event) => event.stopPropagation());

function beforeTap(event) {
  const { target, clientX: x, clientY: y } = event;
  if (!x && !y) return; // made by a key
  if (beganOnShield || target === shield) {
    beganOnShield = false;
    return swallow(event);
  }
  if (!target.closest(CONTROL)) return;
  tap = { event, x, y, repeats: repeatable(target), onBoard: target.closest("#viewport"), moves: root.dataset.moves };
}

// Python has answered by now, so what the tap brought up is in the page.
function afterTap(event) {
  if (tap?.event !== event) return;
  const { x, y, repeats, onBoard, moves } = tap;
  lower();
  const under = (onBoard || repeats !== null) && document.elementFromPoint(x, y);
  if (repeats !== null && repeats === repeatable(under)) return;
  const radius = onBoard?.contains(under) && moves === root.dataset.moves ? RADIUS_ON_BOARD : RADIUS;
  shield.style.transform = `translate(${x}px, ${y}px) scale(${radius / RADIUS})`;
  if (document.getElementById("toast")?.matches(":popover-open")) shield.hidePopover(), shield.showPopover(); // over its button
  guard("tap");
}

addEventListener("click", beforeTap, true);
addEventListener("click", afterTap);

let enterRepeats = null;

function beforeKey(event) {
  beganOnShield = false;
  if (event.key !== "Enter") return root.dataset.guarded === "enter" && lower();
  if (event.isComposing || event.target.matches("textarea")) return;
  const repeats = repeatable(event.target);
  const isSecond = event.repeat || root.dataset.guarded === "enter";
  if (isSecond && (repeats === null || repeats !== enterRepeats)) return swallow(event);
  enterRepeats = repeats;
  guard("enter");
}

addEventListener("keydown", beforeKey, true);
