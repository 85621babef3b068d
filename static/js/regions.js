// Puts the markup that Python makes into the page, keeping focus and scrolling where they were.
import morphdom from "morphdom";

const sheet = document.getElementById("sheet");
const toastBox = document.getElementById("toast");

export function patch(id, html) {
  const region = document.getElementById(id);
  const hadFocus = region.contains(document.activeElement);
  const next = region.cloneNode(false);
  next.innerHTML = html;
  morphdom(region, next, { childrenOnly: true, onBeforeElUpdated: (from, to) => !from.isEqualNode(to) });
  if (hadFocus && document.activeElement === document.body) {
    (sheet.open ? sheet : document.getElementById("prompt")).focus({ preventScroll: true });
  }
  region.querySelector('.choice[aria-pressed="true"]')?.scrollIntoView({ block: "nearest" });
}

export function showSheet(html) {
  if (html) patch("sheet", html);
  if (html && !sheet.open) sheet.showModal();
  if (!html && sheet.open) {
    sheet.close();
    sheet.replaceChildren();
  }
}

export const sheetIsOpen = () => sheet.open;
export const isCramped = () => matchMedia("(max-width: 56rem), (max-height: 36rem)").matches;

export function setRoot(name, value) {
  if (name.startsWith("--")) document.documentElement.style.setProperty(name, value);
  else document.documentElement.dataset[name] = value;
}

export function setTitle(text) {
  document.title = text;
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
