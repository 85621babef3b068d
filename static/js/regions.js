// Puts the markup that Python makes into the page, keeping focus and scrolling where they were.
import morphdom from "morphdom";
import { noteCover } from "./history.js";
import { setModal } from "./patches.js";
import { withStills } from "./stills.js";
import { checkTip, hideTip } from "./tips.js";

const sheet = document.getElementById("sheet");
const ADVISING = ["lesson", "advice"];
const COVERING = ["panel", "tools", "history"]; // each may hold the way out of something that Back should close
const table = document.getElementById("table");
const toastBox = document.getElementById("toast");

// What a control is for. One that the next prompt reuses for something else must not keep the focus.
const purpose = (control) => (control.matches(".primary") ? "confirm" : (control.ariaLabel ?? control.textContent).replace(/[\d,]/g, ""));

function focusOnPrompt() {
  (sheet.open ? sheet : document.getElementById("prompt")).focus({ preventScroll: true });
}

// Behind an open dialog a move is not announced, so it is said again once the dialog has closed.
let unheard = null;
function sayAgain() {
  const line = unheard;
  unheard = null;
  if (line) requestAnimationFrame(() => setTimeout(() => line.replaceWith(line.cloneNode(true)), 150));
}

// The log is long, and most moves only add lines to it.
const LOG_END = "</div></div>";
let lastPanel = "";
function onlyAddsToLog(html) {
  const [start, log] = [lastPanel.slice(0, -LOG_END.length), document.querySelector("#panel .tab > .log:only-child")];
  lastPanel = html;
  const added = html.slice(start.length, -LOG_END.length);
  if (!log || !html.startsWith(start) || !html.endsWith(LOG_END) || added.includes("</div>")) return false;
  log.insertAdjacentHTML("beforeend", added);
  return true;
}

export function patch(id, html) {
  if (id === "panel" && onlyAddsToLog(html)) return;
  const region = document.getElementById(id);
  const focused = region.contains(document.activeElement) && document.activeElement;
  const was = focused && focused.matches("#controls :is(button, select)") && purpose(focused);
  const next = region.cloneNode(false);
  next.innerHTML = withStills(html);
  morphdom(region, next, { childrenOnly: true, onBeforeElUpdated: (from, to) => !from.isEqualNode(to) });
  // Moving the focus lays the page out, so it waits for the other regions.
  const isLost = () => document.activeElement === document.body || (was && document.activeElement === focused && was !== purpose(focused));
  if (focused) queueMicrotask(() => isLost() && focusOnPrompt());
  checkTip();
  if (ADVISING.includes(id)) table.classList.toggle("advising", ADVISING.some((each) => document.getElementById(each).hasChildNodes()));
  if (id === "ticker") unheard = sheet.open ? region.firstChild : null;
  if (COVERING.includes(id)) noteCover();
  // Not yet, or the page would be laid out once for each region.
  const chosen = region.querySelector('.choice[aria-pressed="true"]');
  if (chosen) requestAnimationFrame(() => chosen.scrollIntoView({ block: "nearest" }));
}

let opener = null; // what had the focus before the dialog

export function showSheet(html) {
  if (html) patch("sheet", html);
  if (html && !sheet.open) {
    hideTip();
    opener = document.activeElement;
    setModal(sheet, true);
    noteCover();
  }
  if (!html && sheet.open) {
    setModal(sheet, false);
    sheet.replaceChildren();
    opener.focus({ preventScroll: true });
    opener = null;
    if (document.activeElement === document.body) focusOnPrompt();
    noteCover();
    sayAgain();
  }
}

export const sheetIsOpen = () => sheet.open;
export const isCramped = () => matchMedia("(max-width: 56rem), (max-height: 36rem)").matches;

function arriveInLobby() {
  scrollTo(0, 0);
  document.querySelector("#lobby h2")?.focus({ preventScroll: true });
}

export function setRoot(name, value) {
  if (name === "page" && value === "lobby" && document.documentElement.dataset.page !== value) queueMicrotask(arriveInLobby);
  if (name.startsWith("--")) document.documentElement.style.setProperty(name, value);
  else document.documentElement.dataset[name] = value;
  if (name === "page" && value === "table") queueMicrotask(focusOnPrompt);
}

let toastTimer;

export function toast(html) {
  clearTimeout(toastTimer);
  toastBox.hidePopover();
  // Outside an open dialog it could be neither heard nor tapped.
  (sheet.open ? sheet : document.body).append(toastBox);
  toastBox.innerHTML = html;
  if (!html) return;
  toastBox.showPopover();
  const seconds = 2.5 + toastBox.textContent.length / 18 + 5 * Boolean(toastBox.querySelector("button"));
  toastTimer = setTimeout(() => toastBox.hidePopover(), 1000 * seconds);
}

// A line across the top of the page that stays until it is withdrawn, with an empty text.
export function notice(name, text, label, pageIntent) {
  document.getElementById(`notice-${name}`)?.remove();
  if (!text) return;
  const line = Object.assign(document.createElement("p"), { id: `notice-${name}`, role: "alert", textContent: text });
  if (label) {
    const button = Object.assign(document.createElement("button"), { className: "button", textContent: label });
    button.dataset[pageIntent === "update" ? "pageDo" : "do"] = pageIntent;
    line.append(button);
  }
  document.getElementById("notices").append(line);
}
