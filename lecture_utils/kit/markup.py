"""Markdown as the HTML of a card. Its mathematics becomes MathML, which needs no script."""

import re
from functools import lru_cache
from html import escape
from typing import Any

import mistune
from latex2mathml.converter import convert

# Browsers leave no space round a function's name, so that n log θ would run together.
_FUNCTION_NAME = re.compile(r"<m[io]>(log|exp|ln|sinh?|cosh?|tanh?|max|min)</m[io]>")
# Nor do they know that a minus at the start of a group is a sign, which takes no space.
_SIGN = re.compile(r"(<mo[^>]*>&#x000(?:28|3D|2C|5B);</mo>)<mo>(&#x02212;)</mo>")


@lru_cache(maxsize=256)
def mathml(latex: str, display: str = "inline") -> str:
    markup = _SIGN.sub(r'\1<mo form="prefix">\2</mo>', convert(latex, display=display))
    markup = _FUNCTION_NAME.sub(r'<mi class="sr-function">\1</mi>', markup)
    return re.sub(
        r"<mo>(&#x00(?:02F|07C|02C);)</mo>", r'<mo lspace="0" rspace="0.1em">\1</mo>', markup
    )


class _Renderer(mistune.HTMLRenderer):
    def link(self, text: str, url: str, title: str | None = None) -> str:
        # mistune would take the colon of a heading, as in "a.ipynb#Next:-b", for a scheme's.
        if re.match(r"[\w-]+\.ipynb#", url):
            return f'<a href="{escape(url)}">{text}</a>'
        return super().link(text, url, title)

    def inline_math(self, text: str) -> str:
        return mathml(text)

    def block_math(self, text: str) -> str:
        return mathml(text, "block")

    def display_inline_math(self, text: str) -> str:
        return mathml(text, "block")


_markdown: Any = mistune.create_markdown(renderer=_Renderer(escape=True), plugins=["math", "table"])


@lru_cache(maxsize=2000)
def html(markdown: str) -> str:
    """Any HTML in `markdown` is shown as text."""
    return _markdown(markdown)
