// After a reload, the table is shown at once as it last was, while Python starts behind it.
import { drawnBox, drawnPieces, openBoard, ownBackdrop, setBox, setPieces } from "./board.js";

const KEY = "roundhouse.snapshot";
const REGIONS = ["title", "status", "standing"];
const root = document.documentElement;

addEventListener("pagehide", () => {
  try {
    if (root.dataset.page !== "table" || root.dataset.scratch || !drawnBox()) return sessionStorage.removeItem(KEY);
    const regions = REGIONS.map((id) => document.getElementById(id).innerHTML);
    const { game, backdrop } = root.dataset;
    const table = { address: location.href, game, backdrop, box: drawnBox(), pieces: drawnPieces(), regions };
    sessionStorage.setItem(KEY, JSON.stringify({ ...table, own: ownBackdrop() }));
  } catch {
    // With no storage, the reload shows its progress bar instead.
  }
});

export async function showLastTable() {
  try {
    const { address, game, backdrop, own, box, pieces, regions } = JSON.parse(sessionStorage.getItem(KEY));
    if (address !== location.href) return;
    Object.assign(root.dataset, { game, page: "table" });
    root.style.setProperty("--pace", "0");
    const opened = openBoard(game, backdrop, own);
    setPieces(pieces);
    REGIONS.forEach((id, i) => (document.getElementById(id).innerHTML = regions[i]));
    setBox(box.x, box.y, box.width, box.height);
    await opened;
  } catch {
    // There is none to show.
  }
}
