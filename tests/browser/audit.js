// What the tests ask of any screen. Each function returns a list of faults.
const all = (selector) => [...(document.querySelector("#sheet[open]") ?? document.body).querySelectorAll(selector)];
const shown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest("#viewport, #easel-sheet, .unseen, .skip, #tip");
const named = (element) => `${element.id || element.tagName}.${element.getAttribute("class") ?? ""} ${(element.ariaLabel ?? element.textContent).slice(0, 30)}`;
const faults = (what, elements, isFaulty) => elements.filter((each) => shown(each) && isFaulty(each)).map((each) => `${what}: ${named(each)}`);
const holds = (element, pattern) => [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && pattern.test(node.data));
const isExplained = (element) => {
  const cell = element.closest(".standings td");
  const head = cell?.closest("table").rows[0].cells[cell.cellIndex];
  return Boolean(head?.querySelector("[aria-description]") ?? element.closest("[aria-description], .icon[aria-label]"));
};

let hasGlided = false;
new MutationObserver((changes) => {
  hasGlided ||= changes.some(({ target }) => target.matches("#board.moving"));
}).observe(document, { subtree: true, attributeFilter: ["class"] });

// The board is left out: it is hidden from screen readers, and "Words and keys" stands for it.
async function violations(runOnly) {
  const scope = document.querySelector("#sheet[open]") ?? { exclude: ["#board"] };
  // Most of axe's time would go on the insides of drawings, and on pages that are not shown.
  const idle = [...document.querySelectorAll("svg, main, .setup, #home")].filter((each) => each.matches("svg") || !each.checkVisibility());
  const insides = idle.map((each) => [each, [...each.childNodes]]);
  for (const each of idle) each.replaceChildren();
  const { violations } = await axe.run(scope, { runOnly, resultTypes: ["violations"], selectors: false, preload: false });
  for (const [each, nodes] of insides) each.replaceChildren(...nodes);
  return violations.flatMap(({ id, nodes }) => nodes.slice(0, 2).map(({ html }) => `${id}: ${html.slice(0, 140)}`));
}

globalThis.audit = {
  async on({ width, height, touch, text, checks }) {
    const isReady = () =>
      innerWidth === width && innerHeight === height && matchMedia("(pointer: coarse)").matches === touch &&
      getComputedStyle(document.documentElement).fontSize === `${text}px`;
    for (let frames = 0; !isReady(); frames++) {
      if (frames > 600) return ["the page does not take this device's size of screen or text"];
      await new Promise(requestAnimationFrame);
    }
    return (await Promise.all(checks.split(" ").map((check) => audit[check]()))).flat();
  },

  // Sentences, and buttons of three words or more, explain themselves.
  unexplained() {
    const words = (element) => element.innerText.match(/\p{L}{2,}/gu)?.length ?? 0;
    const worded = "p, h2, h3, label, select, textarea, summary, .log, details, .button, .link, .who";
    const terse = [
      ...all("*").filter((element) => holds(element, /\d/) && !element.closest(worded)),
      ...all(".card, .figure, .standings td, .dice, svg[role=img], svg.chart"),
      ...all("button, a").filter((element) => !words(element) && !element.matches("[aria-hidden]")),
      ...all("#table button, #sheet .menu button").filter((element) => [1, 2].includes(words(element))),
    ];
    return faults("no explanation", terse, (element) => !element.closest(".manual") && !isExplained(element));
  },

  // A link within a sentence is exempt, as in WCAG.
  small() {
    return faults("under 44 px", all("button, a, select, textarea, summary, label.button, input:not([type=radio])"), (element) => {
      const { width, height } = element.getBoundingClientRect();
      const isTarget = getComputedStyle(element).pointerEvents !== "none" && !element.matches(".manual :is(p, li) a");
      return isTarget && Math.min(width, height) < 43.5;
    });
  },

  cutOff() {
    const frames = all("#prompt, #buttons, #bar, #status, #status > *, .tab, #sheet > .body, .button, .choice, .card");
    const scrolls = document.documentElement.scrollHeight > innerHeight;
    const isOffScreen = (element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      return left < -1 || right > innerWidth + 1 || (!scrolls && (top < -1 || bottom > innerHeight + 1));
    };
    const mayScroll = document.documentElement.dataset.page !== "table" || getComputedStyle(document.documentElement).fontSize !== "16px";
    return [
      ...(scrolls && !mayScroll ? ["the table is taller than the screen"] : []),
      ...faults("too wide", [document.documentElement, ...frames], (element) => element.scrollWidth > element.clientWidth + 1),
      ...faults("off the screen", all("#buttons .primary, #bar .icon, #history button, #sheet > header button"), isOffScreen),
      ...faults("too little board", all("#stage"), (element) => element.clientHeight < 150 && !document.querySelector(".tabs.open")),
    ];
  },

  // The smallest print is 10 px at the usual setting. Score sheets shrink their figures to fit.
  smallText() {
    const texts = all("*").filter((element) => holds(element, /\S/) && !element.closest("svg, .scores td"));
    return faults("not enlarged", texts, (element) => parseFloat(getComputedStyle(element).fontSize) < 19);
  },

  dark() {
    const isPale = (element) => getComputedStyle(element).backgroundColor.match(/[\d.]+/g).some((level) => level > 90);
    return faults("not dark", [document.body, ...document.querySelectorAll("#controls, #standing, #sheet, .game, .setup")], isPale);
  },

  // What is animated, and whether the board has glided since this was last asked.
  motion() {
    const names = [...document.querySelectorAll("dialog, p, [class]")].map((element) => getComputedStyle(element).animationName);
    const moved = [...new Set(names), hasGlided ? "the board" : "none"].filter((name) => name !== "none");
    hasGlided = false;
    return moved.map((name) => `moves: ${name}`);
  },

  focus() {
    const element = document.activeElement;
    if (element === document.body) return ["the focus is lost"];
    const isOutlined = (each) => getComputedStyle(each).outlineStyle !== "none" && parseFloat(getComputedStyle(each).outlineWidth) >= 2;
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const there = document.elementFromPoint((left + right) / 2, (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2);
    const isSeen = isOutlined(getComputedStyle(element).opacity === "0" ? element.parentElement : element) && element.contains(there);
    return isSeen ? [] : [`the focus cannot be seen: ${named(element)}`];
  },

  axe: () => violations(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]),
  // The rules whose verdict can change with the size of the screen or with its colours.
  axeOnLooks: () => violations(["color-contrast", "target-size", "scrollable-region-focusable", "button-name"]),
};
