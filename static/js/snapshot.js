// After a reload, the table is shown at once as it last was, while Python starts behind it.
import { drawnBox, openBoard, setBox } from "./board.js";

const KEY = "roundhouse.snapshot";
const REGIONS = ["title", "status", "standing", "pieces"];
const root = document.documentElement;

addEventListener("pagehide", () => {
  try {
    if (root.dataset.page !== "table" || !drawnBox()) return sessionStorage.removeItem(KEY);
    const regions = REGIONS.map((id) => document.getElementById(id).innerHTML);
    sessionStorage.setItem(KEY, JSON.stringify({ address: location.href, game: root.dataset.game, box: drawnBox(), regions }));
  } catch {
    // With no storage, the reload shows its progress bar instead.
  }
});

export function showLastTable() {
  try {
    const { address, game, box, regions } = JSON.parse(sessionStorage.getItem(KEY));
    if (address !== location.href) return;
    Object.assign(root.dataset, { game, page: "table" });
    root.style.setProperty("--pace", "0");
    openBoard(game);
    REGIONS.forEach((id, i) => (document.getElementById(id).innerHTML = regions[i]));
    setBox(box.x, box.y, box.width, box.height);
  } catch {
    // There is none to show.
  }
}
