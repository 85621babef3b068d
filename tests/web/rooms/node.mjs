// Lends static/js/rooms.js to a Python test: a call on each line of input, and an answer or event on each of output.
import { createRequire } from "node:module";
import { createInterface } from "node:readline";

globalThis.WebSocket ??= createRequire(new URL("../../../static/", import.meta.url))("ws");
const rooms = await import("../../../static/js/rooms.js");
const say = (...line) => console.log(JSON.stringify(line));
const wires = [];

function connect(settings) {
  const number = wires.length;
  const names = ["receive", "online", "delivered", "refused", "tick"];
  const listener = Object.fromEntries(names.map((name) => [name, (...values) => say(number, name, ...values)]));
  return wires.push(rooms.connect(settings, listener)) - 1;
}

for await (const line of createInterface({ input: process.stdin })) {
  const [wire, name, ...values] = JSON.parse(line);
  const target = wire === null ? { ...rooms, connect } : wires[wire];
  say(null, target[name](...values) ?? null);
}
process.exit();
