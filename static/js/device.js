// The device's services: storage, the address, the clipboard, sharing and files.
import { encode } from "uqr";
import { release } from "./loader.js";

const LARGEST_FILE = 8_000_000;

// Merely naming localStorage throws where it is switched off.
function inStorage(use, otherwise, kind = "localStorage") {
  try {
    return use(globalThis[kind]);
  } catch {
    return otherwise;
  }
}

export const storageKeys = () => JSON.stringify(inStorage(Object.keys, []));
export const storageGet = (key) => inStorage((storage) => storage.getItem(key)) ?? undefined;
export const storageSet = (key, text) => inStorage((storage) => (storage.setItem(key, text), true), false);
export const storageRemove = (key) => inStorage((storage) => storage.removeItem(key));
// What is only a pity to lose is kept for as long as the tab is.
export const keptInTab = (key) => inStorage((storage) => storage.getItem(key), null, "sessionStorage") ?? "";
export const keepInTab = (key, text) => inStorage((storage) => storage.setItem(key, text), undefined, "sessionStorage");
export const askToPersist = async () => (await navigator.storage?.persist?.().catch(() => false)) ?? false;

export const pageAddress = () => location.origin + location.pathname;

export async function fetchText(path) {
  return (await fetch(`${release.app}/${path}`)).text();
}

export function qrCode(text) {
  const { data, size } = encode(text, { ecc: "L", border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return `<svg viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges"><path d="${squares.join("")}"/></svg>`;
}

export const canShare = () => Boolean(navigator.share);
export const share = (text, url) => navigator.share({ text, url }).catch(() => {});

// Safari allows this only while a tap is being handled, so it must be called before anything is awaited.
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    document.querySelector("#sheet textarea")?.select();
    return false;
  }
}

export function download(name, content, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// The same file that Python's export makes, for when Python will not start.
export function exportSaves() {
  const keys = JSON.parse(storageKeys()).filter((key) => key.startsWith("roundhouse."));
  const stored = Object.fromEntries(keys.map((key) => [key, storageGet(key)]));
  download("roundhouse-games.json", JSON.stringify({ roundhouse: 1, stored }, null, 1), "application/json");
}

async function inBase64(blob) {
  const reader = new FileReader();
  await new Promise((done) => {
    reader.onloadend = done;
    reader.readAsDataURL(blob);
  });
  return reader.result?.split(",").pop() ?? "";
}

// A picture cannot see the page's fonts, so it is given copies of its own.
async function fontFace([family, file]) {
  const font = await (await fetch(`${release.app}/${file}-latin-wght-normal.woff2`)).blob();
  return `@font-face{font-family:"${family}";font-weight:100 900;src:url(data:font/woff2;base64,${await inBase64(font)})}`;
}

export async function savePicture(name, svg) {
  const faces = await Promise.all([["Fraunces", "fraunces"], ["Source Sans 3", "source-sans-3"]].map(fontFace));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg.replace(">", `><style>${faces.join("")}</style>`))}`;
  await image.decode();
  const scale = 2400 / Math.max(image.width, image.height);
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width * scale, height: image.height * scale });
  const context = canvas.getContext("2d");
  context.fillStyle = "#fbf5e6";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((blob) => download(name, blob, "image/png"));
}

// The bytes in base 64, since Python works out their encoding; nothing for a file far too big to be a game.
export const readFile = async (file) => (file.size > LARGEST_FILE ? null : inBase64(file));

// Safari has no requestIdleCallback.
export const idle = () => new Promise((resolve) => (globalThis.requestIdleCallback?.(() => resolve()) ?? setTimeout(resolve, 50)));
