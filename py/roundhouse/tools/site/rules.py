"""The rules in the page, made from the pages under docs/rules and the pictures beside them."""

import re
from collections import Counter

from markdown_it import MarkdownIt

from roundhouse.core.html import Html, h, join
from roundhouse.tools.site.sources import ROOT, CannotBuild

FOLDER = ROOT / "docs" / "rules"
# A picture, and its caption: the paragraph in italics that follows.
_FIGURE = re.compile(r'<p><img src="([^"]*)" alt="([^"]*)" /></p>\n<p><em>(.*?)</em></p>', re.DOTALL)
_BACKDROP = re.compile(r"<!--backdrop-->.*?<!--/backdrop-->")
_SMALLEST_GROUP = re.compile(r"<g\b[^>]*>(?:<(?!g\b|/g>)|[^<])*</g>")
_WORTH_SHARING = 150  # characters


def _figure(found: re.Match[str]) -> str:
    file, alt, caption = found.groups()
    if not (FOLDER / file).exists():
        raise CannotBuild(f"The rules show {file}, which is missing. Run `make pictures`.")
    svg = _BACKDROP.sub('<use href="#rules-board"/>', (FOLDER / file).read_text(encoding="utf-8"))
    svg = re.sub(r' xmlns="[^"]*"', lambda _: f' role="img" aria-label="{alt}"', svg, count=1)
    return h("figure", Html(svg), h("figcaption", Html(caption)))


def _shared(markup: str) -> tuple[str, list[str]]:
    """The markup with each drawing that recurs, such as a cube or a tree, named; and those drawings."""
    seen = Counter(_SMALLEST_GROUP.findall(markup))
    recurring = (group for group, times in seen.items() if times > 1 and len(group) > _WORTH_SHARING)
    names = {group: f"rules-{number}" for number, group in enumerate(recurring)}
    markup = _SMALLEST_GROUP.sub(
        lambda found: f'<use href="#{names[found[0]]}"/>' if found[0] in names else found[0], markup
    )
    return markup, [f'<g id="{name}"{group.removeprefix("<g")}' for group, name in names.items()]


def _with_contents(markup: str) -> str:
    """The first section is the summary. Buttons follow it, since a link would change the page's address."""
    before, summary, *rest = re.split(r"(?=<h2>)", markup.partition("</h1>")[2].strip())
    titles = [Html(section[len("<h2>") :].partition("</h2>")[0]) for section in rest]
    jumps = (h("button", title, type="button", data_jump=f"part-{n}") for n, title in enumerate(titles))
    return join(
        h("section.summary", Html(before + summary)),
        h("nav", jumps, id="contents", aria_label="Contents", tabindex=-1),
        (Html(part.replace("<h2>", f'<h2 id="part-{n}" tabindex="-1">')) for n, part in enumerate(rest)),
        h("button.button", "Back to the contents", type="button", data_jump="contents"),
    )


def pages(game: str) -> dict[str, str]:
    """A game's rules as files of the site, by their paths. The page fills in the backdrop."""
    text = (FOLDER / f"{game}.md").read_text(encoding="utf-8")
    markup = MarkdownIt("commonmark", {"typographer": True}).enable(["table", "smartquotes"]).render(text)
    markup = re.sub(r'<a href="(?!https?:)[^"]*">(.*?)</a>', r"\1", markup)  # other docs are not in the page
    markup = markup.replace("<table>", '<div class="wide"><table>').replace("</table>", "</table></div>")
    markup, drawings = _shared(_FIGURE.sub(_figure, _with_contents(markup)))
    definitions = h("defs", h("g", id="rules-board"), map(Html, drawings))
    return {f"{game}/rules.html": markup + h("svg.unseen", definitions, aria_hidden="true")}
