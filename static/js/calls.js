// Ways to reach a player who is not looking: the tab's title, the installed icon, and notifications.
import { release } from "./loader.js";

let plainTitle = document.title;

export function setTitle(text) {
  document.title = plainTitle = text;
}

export function markTitle(mark) {
  document.title = mark ? `${mark} · ${plainTitle}` : plainTitle;
}

export function setBadge(count) {
  navigator.setAppBadge?.(count).catch(() => {}); // it is refused unless the page is installed
}

export const notificationPermission = () => globalThis.Notification?.permission ?? "unsupported";

// A browser asks only while a tap is being handled.
export const askToNotify = () => Notification.requestPermission();

// A notification's tag is the fragment of its game, so a newer one takes its place.
const shown = new Map();

function bringUp(fragment) {
  focus();
  location.hash = fragment;
}

export async function notifyIfHidden(title, body, fragment) {
  if (!document.hidden || notificationPermission() !== "granted") return;
  const options = { body, tag: fragment, renotify: true, icon: `${release.app}/icon-192.png` };
  try {
    const notification = new Notification(title, options);
    notification.onclick = () => bringUp(fragment);
    shown.set(fragment, notification);
  } catch {
    // On Android, only a service worker may show one. sw.js answers the tap.
    const registration = await navigator.serviceWorker?.getRegistration();
    await registration?.showNotification(title, options).catch(() => {});
  }
}

/** With no fragment, all of them. */
export async function withdrawNotification(fragment) {
  if (notificationPermission() !== "granted") return;
  for (const [tag, notification] of shown) if (!fragment || tag === fragment) notification.close();
  const registration = await navigator.serviceWorker?.getRegistration();
  for (const notification of (await registration?.getNotifications?.({ tag: fragment })) ?? []) notification.close();
}

document.addEventListener("visibilitychange", () => document.hidden || withdrawNotification());
navigator.serviceWorker?.addEventListener("message", ({ data }) => data?.bringUp && bringUp(data.bringUp));

/** The server's status, or 0 if it cannot be reached. */
export function ringBell(address, body) {
  const request = { method: "POST", body, credentials: "omit", referrerPolicy: "no-referrer" };
  return fetch(address, request).then(({ status }) => status, () => 0);
}
