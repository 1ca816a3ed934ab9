"""A plan's Markdown as HTML that is safe to put in a page, and that fetches nothing."""

from functools import lru_cache

from markdown_it import MarkdownIt

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
_WITH_IMAGES = MarkdownIt("commonmark", {"html": False}).enable("table")


@lru_cache(maxsize=512)
def as_html(markdown: str) -> str:
    html: str = _MARKDOWN.render(markdown)
    # A link must not take the projector or the console away from the class.
    return html.replace('<a href="', '<a target="_blank" rel="noreferrer" href="')


def has_image(markdown: str) -> bool:
    return "![" in markdown and "<img " in _WITH_IMAGES.render(markdown)
