// The new-game form's offer of a room.
import { hasRooms } from "./room-door.js";

/** Dress the form for a room, or for play at this screen. */
export function showWhere(form) {
  const { where, players, deal } = form.elements;
  const isRoom = hasRooms() && where.value === "room" && players.value !== "1" && !deal.value;
  form.toggleAttribute("data-room", isRoom);
  for (const words of form.querySelectorAll("[data-in-room]")) {
    words.dataset.usual ??= words.textContent;
    words.textContent = isRoom ? words.dataset.inRoom : words.dataset.usual;
  }
}

/** The fields that change with the player's choice of where to play. */
export function fieldsFor(choice) {
  const isRoom = choice.value === "room";
  const fields = JSON.parse(choice.closest("fieldset").dataset[isRoom ? "roomOptions" : "usualOptions"]);
  for (const { name, value } of choice.form.querySelectorAll("select[name^=place]:not([name=place0])")) {
    if (isRoom) fields[name] = "elsewhere";
    else if (value === "elsewhere") fields[name] = "normal";
  }
  return JSON.stringify(fields);
}
