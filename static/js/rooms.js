// The wire of a room: keys, signatures, encryption and sockets. What a message means is decided in Python,
// where web/rooms/device.py describes this module as `Network`. It is a bundle of its own, loaded with a room.
import { decrypt, encrypt } from "nostr-tools/nip44";
import { finalizeEvent, getEventHash, getPublicKey, verifyEvent } from "nostr-tools/pure";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";
import { RelayLink } from "./rooms-relay.js";

const KIND = 30078; // a relay keeps the latest event of this kind for each key and tag
const TICK = 500;
const MOST_REMEMBERED = 1000;

export const publicKey = (privateKey) => getPublicKey(hexToBytes(privateKey));

// A statement is signed as an event that is never published, of a kind that relays do not keep.
const statement = (content) => ({ kind: 20078, created_at: 0, tags: [], content });

export function sign(privateKey, text) {
  const { sig } = finalizeEvent(statement(text), hexToBytes(privateKey));
  return btoa(String.fromCharCode(...hexToBytes(sig)));
}

export function verify(pubkey, text, signature) {
  try {
    const event = { ...statement(text), pubkey };
    const sig = bytesToHex(Uint8Array.from(atob(signature), (letter) => letter.charCodeAt(0)));
    return verifyEvent({ ...event, id: getEventHash(event), sig });
  } catch {
    return false; // it is not even the shape of a key or a signature
  }
}

export const connect = (settings, listener) => new Wire(JSON.parse(settings), listener);

class Wire {
  #seen = new Set();
  #players = new Set();
  #isClosed = false;

  constructor({ relays, tag, cipherKey, privateKey }, listener) {
    Object.assign(this, { tag, listener, cipherKey: hexToBytes(cipherKey), privateKey: hexToBytes(privateKey) });
    this.links = relays.map((address) => new RelayLink(address, this));
    this.ticker = setInterval(() => listener.tick(), TICK);
    // Sockets die unnoticed while a phone sleeps.
    this.wake = () => this.links.forEach((link) => link.retryNow());
    for (const type of ["online", "visibilitychange"]) globalThis.addEventListener?.(type, this.wake);
  }

  send(text, stamp) {
    const content = encrypt(text, this.cipherKey);
    const event = finalizeEvent({ kind: KIND, created_at: stamp, tags: [["d", this.tag]], content }, this.privateKey);
    this.#remember(event.id);
    for (const link of this.links) link.publish(event);
  }

  favour(keys) {
    this.#players = new Set(keys.split(" ").filter(Boolean));
  }

  ring(address, text) {
    const request = { method: "POST", body: text, mode: "no-cors", credentials: "omit", referrerPolicy: "no-referrer" };
    fetch(address, { ...request, keepalive: true }).catch(() => {}); // a bell is a courtesy, and is not retried
  }

  close() {
    this.#isClosed = true;
    clearInterval(this.ticker);
    for (const type of ["online", "visibilitychange"]) globalThis.removeEventListener?.(type, this.wake);
    for (const link of this.links) link.close();
  }

  // The rest is for its links.

  /** The players are also asked for by name, so that junk under the room's tag cannot crowd them out. */
  get filters() {
    const all = { kinds: [KIND], "#d": [this.tag], limit: 100 };
    return this.#players.size ? [{ ...all, authors: [...this.#players] }, all] : [all];
  }

  isPlayer = (event) => this.#players.has(event.pubkey);
  hasSeen = (id) => this.#seen.has(id);

  /** Cheap, and only someone who has the invitation can make a text that opens. */
  open(event) {
    try {
      return decrypt(event.content, this.cipherKey);
    } catch {
      return null;
    }
  }

  accept(event, text, isLive) {
    if (this.#isClosed || this.hasSeen(event.id) || !verifyEvent(event)) return;
    this.#remember(event.id);
    this.listener.receive(event.pubkey, text, event.created_at, isLive);
  }

  linkChanged() {
    if (!this.#isClosed) this.listener.online(this.links.filter((link) => link.isReady).length);
  }

  linkAnswered(event, refusal) {
    if (this.#isClosed) return;
    if (refusal === null) this.listener.delivered(event.created_at);
    else if (this.links.every((link) => !link.isReady || link.refused === event)) {
      this.listener.refused(event.created_at, refusal);
    }
  }

  #remember(id) {
    this.#seen.add(id);
    if (this.#seen.size > MOST_REMEMBERED) this.#seen.delete(this.#seen.values().next().value);
  }
}
