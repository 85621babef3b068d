// The new-game form's board and house rules.

function houseRules(form) {
  const sets = [...form.querySelectorAll(".house-rules fieldset")].filter((set) => !set.querySelector("input").checked);
  const seats = [...form.querySelectorAll(".for-seat:not([hidden]) select")].filter((list) => list.selectedIndex > 0);
  return [
    ...sets.map((set) => `${set.querySelector("legend").textContent}: ${set.querySelector(":checked").labels[0].textContent}.`),
    ...seats.map((list) => `${list.labels[0].firstChild.data}: ${list.selectedOptions[0].textContent}.`),
  ];
}

// Offers only as many players as the board takes, and says which of the folded rules are in force.
export function fitToBoard(form) {
  const boards = [...form.querySelectorAll("[name=board]")];
  if (!boards.length) return;
  const board = boards.find((each) => each.checked) ?? boards[0];
  board.checked = true;
  const most = form.elements.deal.value ? Infinity : Number(board.dataset.most);
  if (form.elements.players.value > most) form.elements.players.value = most;
  for (const size of form.elements.players) size.disabled = size.value > most;
  for (const rule of form.querySelectorAll(".for-seat")) {
    rule.hidden = rule.dataset.seat >= Number(form.elements.players.value);
    rule.dataset.words ??= rule.firstChild.data;
    const name = form.elements[`name${rule.dataset.seat}`].value.trim();
    rule.firstChild.data = rule.dataset.words.replace(/player \d/, (unnamed) => name || unnamed);
  }
  form.querySelector(".house-rules summary span").textContent = houseRules(form).join(" ");
}

// What else a deal has settled.
export const besidesOptions = (form) => [form.elements["deal-board"]?.value, ...houseRules(form)].filter(Boolean);
