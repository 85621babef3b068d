// Turns taps, keys and forms into messages for Python, and holds them until Python is ready.
import { boardPoint, nudge } from "./board.js";
import { readFile } from "./device.js";

const waiting = [];
let listener = (message) => waiting.push(message);
let pageActions = {};

export function send(type, text = "", more = {}) {
  if (document.documentElement.dataset.state !== "failed") listener(JSON.stringify({ type, text, ...more }));
}

export function listen(python) {
  listener = python;
  waiting.splice(0).forEach((message) => python(message));
}

export function onPage(actions) {
  pageActions = actions;
}

addEventListener("click", (event) => {
  const { target } = event;
  const pageIntent = target.closest("[data-page-do]")?.dataset.pageDo;
  if (pageIntent) return pageActions[pageIntent]();
  const part = target.dataset.jump && document.getElementById(target.dataset.jump);
  if (part) return part.scrollIntoView(), part.focus({ preventScroll: true });
  const intent = target.closest("[data-do]:not(input, select)")?.dataset.do;
  // The table that shows while Python starts is only a picture, and may be of an older position.
  if (document.documentElement.dataset.state !== "ready" && target.closest("#table")) return;
  if (target.closest("#viewport")) send("do", intent ?? "page.board", { at: boardPoint(event) });
  else if (intent) send("do", intent);
});

addEventListener("change", async ({ target }) => {
  if (target.type === "file") {
    for (const file of target.files) send("file", await readFile(file));
    target.value = "";
  } else if (target.dataset.do && target.type !== "range") {
    send("do", target.dataset.do, { entered: target.value });
  }
});

// A slider reports while it is dragged, but no faster than the page can paint.
let sliding = false;
addEventListener("input", ({ target }) => {
  if (target.type !== "range" || !target.dataset.do || sliding) return;
  sliding = true;
  requestAnimationFrame(() => {
    sliding = false;
    send("do", target.dataset.do, { entered: target.value });
  });
});

addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  document.documentElement.dataset.asked = "";
  // Before Python is ready, pressing the button again must not start a second game.
  waiting.splice(0, Infinity, ...waiting.filter((message) => JSON.parse(message).type !== "form"));
  send("form", form.dataset.form, { fields: Object.fromEntries(new FormData(form)) });
});

// The news of the last move lies over the board, and gives way to anyone who reaches for it.
const [viewport, ticker] = ["viewport", "ticker"].map((id) => document.getElementById(id));
viewport.addEventListener("pointerdown", () => ticker.replaceChildren());

let pointed = "";
addEventListener("pointerover", (event) => {
  const intent = event.target.closest?.("[data-point]")?.dataset.point ?? "";
  if (event.pointerType === "touch" || event.buttons || intent === pointed) return;
  send("point", (pointed = intent));
});

const sheet = document.getElementById("sheet");

// A key would change a closed list, and so choose from it, before the player had found their line.
addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (!target.matches("select[data-do]") || !target.showPicker || event.ctrlKey || event.metaKey || event.altKey) return;
  if (!/^(\S|Arrow.*|Page.*|Home|End)$/.test(key)) return;
  event.preventDefault();
  target.showPicker();
});

addEventListener("keydown", (event) => {
  if (event.target.closest("input, textarea, select") || event.altKey || event.repeat) return;
  if (event.shiftKey && event.key.startsWith("Arrow") && !sheet.open) return nudge(event.key);
  // Enter picks from a list, and a second Enter confirms the pick.
  const isPicked = event.target.matches('#prompt :is(.choice, .item)[aria-pressed="true"]');
  if (event.key === "Enter" && event.target.closest("button, a, summary") && !isPicked) return;
  const held = event.ctrlKey || event.metaKey ? (event.shiftKey ? "Control+Shift+" : "Control+") : "";
  if (!held && event.key.length === 1 && document.documentElement.dataset.keys === "off") return;
  const wanted = (held + event.key).toLowerCase();
  const button = [...(sheet.open ? sheet : document).querySelectorAll("[aria-keyshortcuts]")].find(
    (each) => each.getAttribute("aria-keyshortcuts").toLowerCase().split(" ").includes(wanted) && each.offsetParent,
  );
  if (button) {
    event.preventDefault();
    // So that Enter confirms what the key began, and does not press what was last used elsewhere.
    if (button.closest("#controls") && !event.target.closest("#controls")) document.getElementById("prompt").focus({ preventScroll: true });
    button.click();
  }
});

addEventListener("keydown", ({ key, defaultPrevented, isComposing }) => {
  if (key === "Escape" && sheet.open && !defaultPrevented && !isComposing) send("do", "page.close");
});

// The shortcuts of the game's own buttons, as they are now.
export function gameKeys() {
  const buttons = [...document.querySelectorAll("#controls [aria-keyshortcuts]")];
  const keys = buttons.map((each) => [each.getAttribute("aria-keyshortcuts"), each.ariaLabel ?? each.innerText.split("\n")[0]]);
  return JSON.stringify(keys.filter(([key]) => key !== "Enter" && key !== "Escape"));
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", async (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  for (const file of [...event.dataTransfer.files]) send("file", await readFile(file));
});

addEventListener("hashchange", () => send("address"));
addEventListener("storage", (event) => send("storage", event.key ?? ""));

// Today's games change at midnight, also in a page that has slept through it.
let day = new Date().getDate();
function noticeMidnight() {
  if (day !== (day = new Date().getDate())) send("storage", "");
}
setInterval(noticeMidnight, 60_000);
document.addEventListener("visibilitychange", noticeMidnight);
