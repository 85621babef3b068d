// Offline play, and the offer of a new release.
import { release } from "./loader.js";
import { notice } from "./regions.js";

let registration;

export async function keepOffline() {
  registration = await navigator.serviceWorker?.register("sw.js").catch(() => {});
  if (!registration) return; // A private window may refuse; the page then works only online.
  const offer = () => {
    // On a first visit, WebKit can still name a worker as waiting when it has already taken charge.
    const { waiting, active } = registration;
    if (waiting && active && waiting !== active && navigator.serviceWorker.controller) {
      notice("update", "A new release is ready. Your games carry over.", "Update", "update");
    }
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
  (await navigator.serviceWorker.ready).active.postMessage({ running: release.app });
  document.documentElement.dataset.offline = "ready";
}

export function switchOver() {
  if (!registration.waiting) return location.reload();
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration.waiting.postMessage("take over");
}
