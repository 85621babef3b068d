// Offline play, and the offer of a new release.
import { release } from "./loader.js";
import { notice } from "./regions.js";

const root = document.documentElement;
let registration;
let cannotStart = false;

function offer() {
  // On a first visit, WebKit can still name a worker as waiting when it has already taken charge.
  const { waiting, active } = registration;
  if (!waiting || !active || waiting === active || !navigator.serviceWorker.controller) return;
  if (cannotStart) switchOver();
  else notice("update", "A new release is ready. Your games carry over.", "Update", "update");
}

const lookForRelease = () => registration.update().catch(() => {});

// Anything else on this origin may delete the caches, so the service worker is asked to make them whole each time.
async function refill() {
  root.dataset.offline ??= "pending";
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: isWhole }) => (root.dataset.offline = isWhole ? "ready" : "incomplete");
  (await navigator.serviceWorker.ready).active.postMessage({ running: release.app }, [port2]);
}

export async function keepUpToDate(hasStarted) {
  // A first visit has better uses for the network. A later one must hear of a new release even if Python hangs.
  if (!navigator.serviceWorker?.controller && !(await hasStarted)) return;
  registration = await navigator.serviceWorker?.register("sw.js").catch(() => {});
  if (!registration) return; // A private window may refuse; the page then works only online.
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  const whenBack = (work) => {
    document.addEventListener("visibilitychange", () => document.hidden || work());
    addEventListener("online", work);
  };
  whenBack(lookForRelease);
  if (await hasStarted) {
    whenBack(refill);
    refill();
  } else {
    cannotStart = true;
    offer();
    lookForRelease();
  }
}

export function switchOver() {
  if (!registration?.waiting) return location.reload();
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration.waiting.postMessage("take over");
}
