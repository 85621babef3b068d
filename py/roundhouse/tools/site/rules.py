"""The rules in the page, made from the pages under docs/rules."""

import re

from markdown_it import MarkdownIt

from roundhouse.tools.site.sources import ROOT


def pages(game: str) -> dict[str, str]:
    """A game's rules as files of the site, by their paths."""
    text = (ROOT / "docs" / "rules" / f"{game}.md").read_text(encoding="utf-8")
    markup = MarkdownIt("commonmark").enable("table").render(text)
    markup = re.sub(r'<a href="(?!https?:)[^"]*">(.*?)</a>', r"\1", markup)  # other docs are not in the page
    markup = markup.replace("<table>", '<div class="wide"><table>').replace("</table>", "</table></div>")
    return {f"{game}/rules.html": markup}
