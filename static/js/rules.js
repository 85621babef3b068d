// A game's rules page, with the figures of the edition at the table.
import { fetchText } from "./device.js";

export async function rulesMarkup(game, json) {
  const [rules, backdrop] = await Promise.all([fetchText(`${game}/rules.html`), fetchText(`${game}/backdrop.svg`)]);
  const template = Object.assign(document.createElement("template"), { innerHTML: rules });
  const figures = new Map(Object.entries(JSON.parse(json)));
  for (const mark of template.content.querySelectorAll("data")) mark.textContent = figures.get(mark.value) ?? mark.textContent;
  // Its pictures share the board's backdrop, under names that the table's own copy does not have.
  template.content.getElementById("rules-board").innerHTML = backdrop.replace(/ id="|href="#|url\(#/g, "$&rules-");
  return template.innerHTML;
}
