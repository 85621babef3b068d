// The page's JavaScript: what must run before or without Python. Python calls it as `page`.
import * as board from "./board.js";
import * as calls from "./calls.js";
import * as device from "./device.js";
import { fragment, setFragment } from "./history.js";
import * as input from "./input.js";
import * as loader from "./loader.js";
import * as regions from "./regions.js";
import * as roomDoor from "./room-door.js";
import { showLastTable } from "./snapshot.js";
import * as sounds from "./sounds.js";
import * as start from "./start.js";
import { addStill, forgetStills, withStills } from "./stills.js";
import "./taps.js"; // after input.js, whose answer to a tap it looks at
import * as updates from "./updates.js";

globalThis.page = { ...board, ...calls, ...device, ...input, ...loader, ...regions, ...roomDoor, ...sounds, ...start, fragment, setFragment, addStill, forgetStills, withStills };

input.onPage({
  "zoom in": () => board.zoomBy(1.6),
  "zoom out": () => board.zoomBy(1 / 1.6),
  "zoom fit": board.showAll,
  saved: () => document.getElementById("saved").scrollIntoView(),
  retry: () => location.reload(),
  restart: () => location.assign(device.pageAddress()),
  export: device.exportSaves,
  update: updates.switchOver,
});
start.showAddress();
if (document.documentElement.dataset.page === "waiting" && !navigator.serviceWorker?.controller) board.fetchScenery();
updates.keepUpToDate(loader.loadPython(showLastTable()));
