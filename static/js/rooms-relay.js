// One relay of a room: staying connected to it, keeping it up to date, and not letting it flood the page.
import { AbstractRelay } from "nostr-tools/abstract-relay";

const LONGEST_FRAME = 64_000;
const FIRST_WAIT = 500;
const LONGEST_WAIT = 30_000;
const MOST_STORED = 40;

/** Allows a burst, and then a steady rate. */
class Allowance {
  constructor(burst, perSecond) {
    Object.assign(this, { burst, perSecond, left: burst, at: performance.now() });
  }

  take() {
    const now = performance.now();
    this.left = Math.min(this.burst, this.left + ((now - this.at) / 1000) * this.perSecond);
    this.at = now;
    if (this.left < 1) return false;
    this.left -= 1;
    return true;
  }
}

class GuardedRelay extends AbstractRelay {
  // The library would wait until Python had drawn the move on this screen.
  async send(message) {
    return this.connected ? this.ws.send(message) : super.send(message);
  }

  _onmessage(message) {
    if (typeof message.data === "string" && message.data.length <= LONGEST_FRAME) super._onmessage(message);
  }
}

// The waits differ a little, so that a relay that returns is not met by everyone at once.
const waitAfter = (failures) => Math.min(LONGEST_WAIT, FIRST_WAIT * 2 ** failures) * (0.75 + Math.random() / 2);

export class RelayLink {
  isReady = false; // it has handed over all that it had
  refused = null; // the last event that it would not take
  #relay = null;
  #failures = 0;
  #pushbacks = 0;
  #reconnection = null;
  #pause = null;
  #unsent = null;
  #isClosed = false;
  #players = new Allowance(60, 12);
  #strangers = new Allowance(12, 2);

  constructor(address, wire) {
    Object.assign(this, { address, wire });
    queueMicrotask(() => this.#connect()); // by then the wire has been told who the players are
  }

  /** Only the latest event matters, since each holds the whole room. */
  publish(event) {
    this.#unsent = event;
    this.#flush();
  }

  retryNow() {
    if (this.#reconnection) this.#connect();
  }

  close() {
    this.#isClosed = true;
    clearTimeout(this.#reconnection);
    clearTimeout(this.#pause);
    const relay = this.#relay;
    setTimeout(() => relay?.close(), 100); // a last message is on its way out
  }

  async #connect() {
    clearTimeout(this.#reconnection);
    this.#reconnection = null;
    if (this.#isClosed) return;
    // Signatures are checked later, and only for events that pass the cheaper guards.
    const relay = (this.#relay = new GuardedRelay(this.address, { verifyEvent: () => true, enablePing: true }));
    relay.onclose = () => this.#lose(relay);
    relay.onnotice = () => {};
    try {
      await relay.connect({ timeout: 10_000 });
    } catch {
      return this.#lose(relay);
    }
    const stored = new Map();
    let isLive = false;
    relay.subscribe(this.wire.filters, {
      alreadyHaveEvent: this.wire.hasSeen,
      onevent: (event) => (isLive ? this.#hear(event) : this.#keepLatest(stored, event)),
      oneose: () => {
        if (relay !== this.#relay) return;
        isLive = this.isReady = true;
        this.connectedAt = performance.now();
        const latestFirst = [...stored.values()].sort((a, b) => b.event.created_at - a.event.created_at);
        for (const { event, text } of latestFirst) this.wire.accept(event, text, false);
        this.wire.linkChanged();
        this.#flush();
      },
      onclose: () => this.#lose(relay),
    });
  }

  #lose(relay) {
    if (relay !== this.#relay || this.#isClosed) return;
    this.#relay = null;
    relay.close();
    if (this.isReady) {
      if (performance.now() - this.connectedAt > 5_000) this.#failures = 0;
      this.isReady = false;
      this.wire.linkChanged();
    }
    this.#reconnection = setTimeout(() => this.#connect(), waitAfter(this.#failures++));
  }

  /** Some relays return every old version of an event. */
  #keepLatest(stored, event) {
    const known = stored.get(event.pubkey);
    if (known ? known.event.created_at >= event.created_at : stored.size >= MOST_STORED && !this.wire.isPlayer(event)) return;
    const text = this.wire.open(event);
    if (text !== null) stored.set(event.pubkey, { event, text });
  }

  #hear(event) {
    const text = this.wire.open(event);
    const allowance = this.wire.isPlayer(event) ? this.#players : this.#strangers;
    if (text !== null && allowance.take()) this.wire.accept(event, text, true);
  }

  async #flush() {
    const event = this.#unsent;
    if (!event || !this.isReady || this.#pause) return;
    this.#unsent = null;
    const relay = this.#relay;
    const refusal = await relay.publish(event).then(() => null, (error) => String(error.message));
    if (refusal === null) this.#pushbacks = 0;
    else if (relay !== this.#relay || this.#isClosed) return; // the room sends afresh to a relay that returns
    else if (/^rate-limited:|timed out/.test(refusal)) return this.#backOff(event);
    else this.refused = event;
    this.wire.linkAnswered(event, refusal);
  }

  #backOff(event) {
    if (!this.#unsent || this.#unsent.created_at < event.created_at) this.#unsent = event;
    this.#pause ??= setTimeout(() => {
      this.#pause = null;
      this.#flush();
    }, waitAfter(++this.#pushbacks));
  }
}
