// The start screen is plain HTML, made when the site is built, so it works before Python does.
import { besidesOptions, fitToBoard } from "./board-form.js";
import { fieldsFor, showWhere } from "./room-form.js";

export { rulesMarkup } from "./rules.js";

const root = document.documentElement;

export function showAddress() {
  const [place, game, deal] = location.hash.slice(1).split("/");
  const section = place === "new" && document.getElementById(`new-${game}`);
  // A deal's form waits for Python to fill it in.
  const setup = section && (!deal || section.querySelector("[name=deal]").value === deal) && section;
  for (const each of document.querySelectorAll(".setup")) each.hidden = each !== setup;
  if (setup) showFormError(game, "");
  if (setup || !place) root.dataset.page = setup ? "new" : "home";
  else if (root.dataset.state === "loading") root.dataset.page = "waiting";
  scrollTo(0, 0);
  if (setup) setup.querySelector("h2").focus({ preventScroll: true });
}
addEventListener("hashchange", showAddress);

export const cover = (game) => document.getElementById(`game-${game}`)?.querySelector("img").getAttribute("src");
export const gameTitle = (game) => document.getElementById(`game-${game}`)?.querySelector("h2").textContent;
export const levels = (game) => document.getElementById(`new-${game}`).dataset.levels;

// With `gently`, what the player has already chosen stays.
export function fillForm(game, json, gently) {
  const form = document.querySelector(`#new-${game} form`);
  const values = JSON.parse(json);
  // A deal from before an option existed does not name it.
  if (values.deal) for (const set of form.querySelectorAll(".switches fieldset")) set.querySelector("input").checked = true;
  for (const [name, value] of Object.entries(gently && form.dataset.touched ? { deal: "" } : values)) {
    // What was stored may be anything.
    const field = form.elements.namedItem(name);
    if (field && (!field.options || [...field.options].some((option) => option.value === value))) field.value = value;
  }
  showFormError(game, "");
  sumUp(form);
}

export function showFormError(game, words) {
  document.getElementById(`error-${game}`).textContent = words;
}

addEventListener("input", ({ target }) => {
  if (!target.closest(".setup")) return;
  target.form.dataset.touched = "yes";
  showFormError(target.form.elements.game.value, "");
});

addEventListener("focusin", ({ target }) => target.matches("input[autofocus]") && target.select());

function sumUp(form) {
  fitToBoard(form);
  showWhere(form);
  const isChanged = (set) => !set.querySelector("input").checked;
  const matters = (set) => isChanged(set) || !("quiet" in set.dataset);
  const chosen = (set) => `${set.querySelector("legend").textContent}: ${set.querySelector(":checked").labels[0].textContent}.`;
  const switches = [...form.querySelectorAll(".switches fieldset")];
  const dealt = [...form.querySelectorAll(":scope > fieldset.dealt:has(:checked)"), ...switches.filter(matters)];
  form.querySelector(".deal-note span").textContent = [...dealt.map(chosen), ...besidesOptions(form)].join(" ");
  form.querySelector(".switches small").textContent = switches.filter(isChanged).map(chosen).join(" ");
  form.dataset.size = form.elements.players.value;
  for (const button of form.querySelectorAll("[data-preset]")) {
    const wanted = Object.entries(JSON.parse(button.dataset.preset));
    button.ariaPressed = wanted.every(([name, value]) => form.elements[name].value === value);
  }
}

addEventListener("click", ({ target }) => {
  const button = target.closest("[data-preset]");
  if (!button) return;
  Object.assign(button.form.dataset, { touched: "yes", picked: "yes" });
  fillForm(button.form.elements.game.value, button.dataset.preset);
});

// The suggested preset follows the number of players, until the player has chosen something else.
function suggest(form) {
  const presetFor = (size) => [...form.querySelectorAll("[data-preset]")].find(({ dataset }) => JSON.parse(dataset.for).includes(Number(size)));
  if (form.dataset.picked || presetFor(form.dataset.size)?.ariaPressed !== "true") return;
  fillForm(form.elements.game.value, presetFor(form.elements.players.value).dataset.preset);
}
for (const form of document.querySelectorAll(".setup form")) sumUp(form);

// Taking a colour that another seat has swaps the two, so that the form is never wrong.
addEventListener("change", ({ target }) => {
  if (!target.closest(".setup")) return;
  const { form } = target;
  if (target.name === "players") suggest(form);
  const only = JSON.parse(target.closest("[data-players]")?.dataset.players ?? "{}")[target.value];
  if (only) form.elements.players.value = only;
  // And the other way round: a choice that is for another number of players goes back to the default.
  for (const option of target.name === "players" ? form.querySelectorAll("[data-players]") : []) {
    const needs = JSON.parse(option.dataset.players)[option.querySelector(":checked").value];
    if (needs && needs !== Number(target.value)) option.querySelector("input").checked = true;
  }
  if (target.name === "where") fillForm(form.elements.game.value, fieldsFor(target));
  const note = form.querySelector(".link-note");
  if (target.value === "elsewhere" && note?.hidden && !form.elements.deal.value && !form.hasAttribute("data-room")) {
    note.hidden = false;
    fillForm(form.elements.game.value, note.dataset.options);
  }
  sumUp(form);
  if (!target.name.startsWith("colour")) return;
  const seats = [...target.form.querySelectorAll("select[name^=colour]")];
  const other = seats.find((seat) => seat !== target && seat.value === target.value);
  if (other) other.value = [...target.options].find(({ value }) => seats.every((seat) => seat.value !== value)).value;
});
