// Plays a few moves of each game in whichever browser has opened the page, and tells the host how it went.
// It is added to the site only by `make other-browsers`.
const root = document.documentElement;
const report = (words) => fetch(`report/${encodeURIComponent(words)}`);

async function until(what, found) {
  for (let waited = 0; waited < 600; waited++) {
    if (root.dataset.state === "failed") throw new Error(document.getElementById("failure-cause").textContent);
    const result = found();
    if (result) return result;
    await new Promise((wake) => setTimeout(wake, 100));
  }
  throw new Error(`gave up waiting for ${what}`);
}

const click = async (selector) => (await until(selector, () => document.querySelector(selector))).click();

async function play(game) {
  await click(`#game-${game} .primary`);
  await until("the form", () => !document.getElementById(`new-${game}`).hidden);
  await click(`#new-${game} [type=submit]`);
  await until("the table", () => root.dataset.page === "table" && root.dataset.game === game);
  for (let move = 0; move < 4; move++) {
    await until("a turn", () => (document.querySelector("[data-do='page.skip']")?.click(), root.dataset.turn === "here"));
    const before = root.dataset.moves;
    await click("[data-do='page.hint']");
    await until("a hint", () => document.querySelector("#advice [role=status]") || root.dataset.moves !== before);
    await until("the move", () => {
      if (root.dataset.moves !== before) return true;
      (document.querySelector("#sheet[open] .primary") ?? document.querySelector("#buttons .primary"))?.click();
    });
  }
  await until("the computer", () => root.dataset.turn === "here");
  if (document.getElementById("toast").textContent.includes("background")) throw new Error("the worker failed");
  await report(`${game}: ${root.dataset.moves} moves, a person's and the computer's`);
  await click("#bar a");
  await until("the start screen", () => root.dataset.page === "home");
}

try {
  await until("Python", () => root.dataset.state === "ready");
  for (const card of document.querySelectorAll(".game")) await play(card.id.replace("game-", ""));
  await until("the offline copy", () => root.dataset.offline === "ready");
  if (document.getElementById("notice-update")) throw new Error("a first visit was offered an update");
  await report("passed");
} catch (error) {
  await report(`failed: ${error.message}, at "${document.getElementById("controls").innerText}"`);
}
