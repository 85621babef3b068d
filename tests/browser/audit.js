// What the tests ask of any screen. Each function returns a list of faults.
const all = (selector) => [...(document.querySelector("#sheet[open]") ?? document.body).querySelectorAll(selector)];
const shown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest("#viewport, .unseen, .skip, #tip");
const named = (element) => `${element.tagName}.${element.getAttribute("class") ?? ""} ${(element.ariaLabel ?? element.textContent).slice(0, 30)}`;
const isExplained = (element) => {
  const cell = element.closest(".standings td");
  const head = cell?.closest("table").rows[0].cells[cell.cellIndex];
  return Boolean(head?.querySelector("[aria-description]") ?? element.closest("[aria-description], .icon[aria-label]"));
};

globalThis.audit = {
  // Sentences, and buttons of three words or more, explain themselves.
  unexplained() {
    const words = (element) => element.innerText.match(/\p{L}{2,}/gu)?.length ?? 0;
    const hasFigure = (element) => [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && /\d/.test(node.data));
    const worded = "p, h2, h3, label, select, textarea, summary, .log, .manual, details, .button, .who";
    return [
      ...all("*").filter((element) => hasFigure(element) && !element.closest(worded)),
      ...all(".card, .figure, .standings td, .dice, svg[role=img], svg.chart"),
      ...all("button, a").filter((element) => shown(element) && !words(element) && !element.matches(".enlarge, [aria-hidden]")),
      ...all("#table button, #sheet .menu button").filter((element) => [1, 2].includes(words(element))),
    ].filter((element) => shown(element) && !isExplained(element)).map((element) => `no explanation: ${named(element)}`);
  },

  // A link within a sentence is exempt, as in WCAG.
  small() {
    const isSmall = (element) => Math.min(element.getBoundingClientRect().width, element.getBoundingClientRect().height) < 43.5;
    return all("button, a, select, textarea, summary, label.button, input:not([type=radio])")
      .filter((element) => shown(element) && getComputedStyle(element).pointerEvents !== "none" && !element.matches(".manual :is(p, li) a"))
      .filter(isSmall)
      .map((element) => `under 44 px: ${named(element)}`);
  },

  // `width` is given, since a phone's browser widens its window to fit whatever sticks out.
  cutOff(width) {
    const wide = [document.documentElement, ...all("#prompt, #buttons, #bar, #status, .tab, #sheet > .body, .button, .choice, .card")]
      .filter((element) => shown(element) && element.scrollWidth > Math.min(element.clientWidth, width) + 1)
      .map((element) => `too wide: ${element.id || named(element)}`);
    const hidden = all("#buttons .primary, #bar .icon, #history button, #sheet > header button").filter(shown).filter((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const scrolls = document.documentElement.scrollHeight > innerHeight;
      const isOnScreen = left > -1 && right < width + 1 && (scrolls || (top > -1 && bottom < innerHeight + 1));
      return !isOnScreen;
    });
    return [...wide, ...hidden.map((element) => `off the screen: ${named(element)}`)];
  },

  focus() {
    const element = document.activeElement;
    if (element === document.body) return ["the focus is lost"];
    const { outlineStyle, outlineWidth } = getComputedStyle(element);
    const { top, bottom, width } = element.getBoundingClientRect();
    const isSeen = outlineStyle !== "none" && parseFloat(outlineWidth) >= 2 && width > 1 && bottom > 0 && top < innerHeight;
    return isSeen ? [] : [`the focus cannot be seen: ${named(element)}`];
  },

  // The board is left out: it is hidden from screen readers, and "Words and keys" stands for it.
  async axe() {
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const scope = document.querySelector("#sheet[open]") ?? { exclude: ["#board"] };
    const { violations } = await axe.run(scope, { runOnly, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.slice(0, 2).map(({ html }) => `${id}: ${html.slice(0, 140)}`));
  },
};
