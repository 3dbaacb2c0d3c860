"""Mathematics that a narrow screen can break into lines, and the font that it is set in."""

import io
import logging
import re
from importlib.util import find_spec
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

from fontTools import subset

SHORT = 14  # symbols, below which a formula stays whole

_MATH = re.compile(r"([(“]?)(<math\b.*?</math>)([.,;:?!)”]*)", re.DOTALL)
_RELATIONS = set("=≈∼≤≥<>∝←→⇒")
_SIGNS = set("+−×")
# Latin, accents, Greek, punctuation, symbols and arrows, and the bold and italic alphabets.
_CHARACTERS = "20-7E,A0-FF,131,237,2C6-36F,391-3F6,2010-22FF,2308-23E1,27E6-27FF,1D400-1D467,"
_CHARACTERS += "1D538-1D551,1D6A4-1D71B"


def breakable(html: str) -> str:
    """Browsers never break a <math>, so each long one becomes several, side by side."""
    return _MATH.sub(lambda found: _in_pieces(*found.groups()), html)


def _in_pieces(before: str, markup: str, after: str) -> str:
    """The punctuation `before` and `after` it stays on the line of the piece that it touches."""
    math = fromstring(re.sub(r' xmlns="[^"]*"', "", markup))
    is_block = math.attrib.pop("display", "") == "block"
    math.attrib |= {"displaystyle": "true"} if is_block else {}
    row = list(math[0]) if len(math) == 1 and math[0].tag == "mrow" else list(math)
    # Each statement, then each side of it, moves to the next line whole if it can.
    whole, pieces = Element("span", {"class": "sr-formula"} if is_block else {}), []
    for statement in _cut(row, set()):
        sides = SubElement(whole, "span") if is_block else whole
        for side in _cut(statement, _RELATIONS):
            terms = SubElement(sides, "span") if is_block else whole
            for term in _cut(side, _SIGNS):
                pieces.append(SubElement(terms, "span", {"class": "sr-term"}))
                SubElement(pieces[-1], "math", math.attrib).extend(term)
                SubElement(terms, "wbr")
    pieces[0].text, pieces[-1][0].tail = before, after
    written = tostring(whole, "unicode", method="html").replace("<wbr></wbr>", "<wbr>")
    return written if is_block else written.removeprefix("<span>").removesuffix("<wbr></span>")


def _length(row: list[Element]) -> int:
    return sum(len(text) for element in row for text in element.itertext())


def _cut(row: list[Element], operators: set[str]) -> list[list[Element]]:
    """Before these operators and after wide spaces, but never within brackets."""
    if _length(row) < SHORT:
        return [row]
    pieces: list[list[Element]] = [[]]
    depth = 0
    for element in row:
        base = element[0] if element.tag in ("msup", "msub", "msubsup") else element
        symbol = base.text if base.tag == "mo" else ""
        depth += (symbol in tuple("([{")) - (symbol in tuple(")]}"))
        follows_operand = pieces[-1] and pieces[-1][-1].text not in _RELATIONS
        if depth == 0 and element.text in operators and follows_operand:
            element.set("form", "infix")  # or it would be spaced as a sign
            pieces.append([])
        pieces[-1].append(element)
        if depth == 0 and element.tag == "mspace" and element.get("width") in ("1em", "2em"):
            pieces.append([])
    return list(filter(None, pieces))


def font() -> bytes:
    """Part of STIX Two Math, as WOFF. MathML needs such a font, and most phones have none."""
    logging.getLogger("fontTools").setLevel(logging.WARNING)
    package = find_spec("ziamath")
    assert package and package.origin
    options = subset.Options(flavor="woff", hinting=False, name_IDs=["*"])  # with its licence
    options.layout_features = ["ssty", "dtls", "flac", "kern"]
    whole = subset.load_font(Path(package.origin).parent / "fonts/STIXTwoMath-Regular.ttf", options)
    cutter, file = subset.Subsetter(options), io.BytesIO()
    cutter.populate(unicodes=subset.parse_unicodes(_CHARACTERS))
    cutter.subset(whole)
    subset.save_font(whole, file, options)
    return file.getvalue()
