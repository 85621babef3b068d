// All of rooms that is in the page before one is opened: whether the site has them, and the way to fetch the rest.
import { release } from "./loader.js";

export const hasRooms = () => release.rooms.relays.length > 0;
export const roomSite = () => JSON.stringify(release.rooms);
document.documentElement.toggleAttribute("data-rooms", hasRooms());

const listeners = new Set();
let wereOpen = false;

/** rooms.js, for a listener in Python, which has to be held for as long as its wire is open. */
export async function roomNetwork() {
  const network = await import(new URL(`${release.app}/rooms.js`, document.baseURI).href);
  function connect(settings, borrowed) {
    const listener = borrowed.copy();
    const wire = network.connect(settings, listener);
    const close = wire.close.bind(wire);
    listeners.add(listener);
    wire.close = () => {
      close();
      listeners.delete(listener);
      setTimeout(() => listener.destroy()); // it may be what is calling
    };
    return wire;
  }
  return { ...network, connect };
}

// The others see this device leave at once. If the browser brings the page back, it enters again.
addEventListener("pagehide", () => {
  wereOpen = listeners.size > 0;
  for (const listener of [...listeners]) listener.close();
});
addEventListener("pageshow", ({ persisted }) => persisted && wereOpen && dispatchEvent(new Event("hashchange")));
