"""Prints what it costs to turn a page's bytes into stories and comments, with hncontract and with its peers.

The peers read the fields that `hncontract parse` gives, with numbers and times converted and shortened links
restored. They build no rich text. All figures are processor time, and the median of rounds taken in turn.
"""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

import lxml.etree
import lxml.html
from selectolax.lexbor import LexborHTMLParser

ROUNDS = 5
Row = dict[str, Any]

# Each part of a row, as a CSS selector and as XPath.
PARTS = {
    "stories": ("tr.submission", '//tr[contains(@class, "submission")]'),
    "comments": ("tr.comtr", '//tr[contains(@class, "comtr")]'),
    "rank": (".rank", './/span[@class="rank"]'),
    "title": (".titleline > a", './/span[@class="titleline"]/a'),
    "site": (".sitestr", './/span[@class="sitestr"]'),
    "score": (".score", './/span[@class="score"]'),
    "count": (".subline > a:last-child", './/span[@class="subline"]/a[last()]'),
    "author": ('a[href^="user?id="]', './/a[starts-with(@href, "user?id=")]'),
    "green": ("font", "font"),
    "age": (".age", './/span[@class="age"]'),
    "vote": ('a[id^="up_"]', './/a[starts-with(@id, "up_")]'),
    "marks": (".comhead, .titleline", './/span[@class="comhead" or @class="titleline"]'),
    "indent": (".ind", './/td[@class="ind"]'),
    "navigation": (".navs > a", './/span[@class="navs"]/a'),
    "text": (".commtext", './/div[starts-with(@class, "commtext")]'),
    "links": ("a", ".//a"),
}
XPATHS = {name: lxml.etree.XPath(path) for name, (_, path) in PARTS.items()}


@dataclass
class Library:
    parse: Callable[[bytes], Any]
    first: Callable[[Any, str], Any]
    all: Callable[[Any, str], list[Any]]
    text: Callable[[Any], str]
    attribute: Callable[[Any, str], str]
    following: Callable[[Any], Any]


SELECTOLAX = Library(
    parse=LexborHTMLParser,
    first=lambda node, part: node.css_first(PARTS[part][0]),
    all=lambda node, part: node.css(PARTS[part][0]),
    text=lambda node: node.text(),
    attribute=lambda node, name: node.attrs.get(name),
    following=lambda node: node.next,
)
LXML = Library(
    parse=lambda page: lxml.html.fromstring(page, parser=lxml.html.HTMLParser(encoding="utf-8")),
    first=lambda node, part: next(iter(XPATHS[part](node)), None),
    all=lambda node, part: XPATHS[part](node),
    text=lambda node: node.text_content(),
    attribute=lambda node, name: node.get(name),
    following=lambda node: node.getnext(),
)


def extract(library: Library, page: bytes) -> list[Row]:
    first, text, attribute = library.first, library.text, library.attribute

    def read(node: Any, part: str, convert: Callable[[Any], Any] = text) -> Any:
        found = first(node, part)
        return None if found is None else convert(found)

    def number(node: Any) -> int | None:
        word = (text(node).split() or [""])[0].rstrip(".")
        return int(word) if word.isdigit() else 0 if word == "discuss" else None

    def shared(row: Any, byline: Any) -> Row:
        author, age, marks = first(byline, "author"), first(byline, "age"), read(row, "marks")
        stamp = datetime.fromisoformat(attribute(age, "title")[:19]).replace(tzinfo=timezone.utc)
        return {
            "id": int(attribute(row, "id")),
            "author": None if author is None else text(author),
            "isByNewUser": author is not None and first(author, "green") is not None,
            "time": int(stamp.timestamp()),
            "age": text(age),
            "vote": read(row, "vote", lambda link: attribute(link, "href")),
            "isDead": "[dead]" in marks,
            "isFlagged": "[flagged]" in marks,
        }

    def body(node: Any) -> Row:
        words = text(node)
        for link in library.all(node, "links"):
            words = words.replace(text(link), attribute(link, "href"))
        return {"text": words, "fade": attribute(node, "class")[-2:]}

    tree = library.parse(page)
    rows = []
    for row in library.all(tree, "stories"):
        subtext, title = library.following(row), first(row, "title")
        own = {"title": text(title), "url": attribute(title, "href"), "site": read(row, "site")}
        counts = {"rank": read(row, "rank", number)} | {part: read(subtext, part, number) for part in ("score", "count")}
        rows.append(shared(row, subtext) | own | counts)
    path: list[int] = []
    for row in library.all(tree, "comments"):
        comment = shared(row, row) | (read(row, "text", body) or {})
        depth = int(attribute(first(row, "indent"), "indent"))
        links = (attribute(link, "href") for link in library.all(row, "navigation") if text(link) == "parent")
        place = {"depth": depth, "parent": path[depth - 1] if depth else None, "parentLink": next(links, None)}
        path[depth:] = [comment["id"]]
        rows.append(comment | place | {"isCollapsed": "coll" in attribute(row, "class")})
    return rows


def milliseconds(library: Library, page: bytes) -> float:
    def sample() -> float:
        start = time.thread_time()
        extract(library, page)
        return (time.thread_time() - start) * 1000

    return statistics.median(sample() for _ in range(15))


def measure(tool: str, path: Path) -> list[float]:
    command = [tool, "budgets", "--only", "ratio", "--only", "ceiling", "--page", str(path), "--format", "json"]
    report = json.loads(subprocess.run(command, capture_output=True).stdout)
    values = {entry["name"]: entry["value"] for entry in report["measurements"]}
    ours, ratio = (values[f"page {path.stem} {kind}"] for kind in ("time", "ratio"))
    page = path.read_bytes()
    return [ours / ratio, ours, milliseconds(SELECTOLAX, page), milliseconds(LXML, page)]


def main(tool: str, paths: list[Path]) -> None:
    print("| Page | libxml2's tree | hncontract | selectolax | lxml |\n" + "| --- " * 5 + "|")
    for path in paths:
        rows = extract(SELECTOLAX, path.read_bytes())
        if not rows or rows != extract(LXML, path.read_bytes()):
            sys.exit(f"{path}: the peers read it differently; they need a raw page from November 2024 or later")
        figures = [statistics.median(column) for column in zip(*(measure(tool, path) for _ in range(ROUNDS)))]
        cells = (f"{figure:.3g} ms ({figure / figures[0]:.2f})" for figure in figures)
        print(f"| {path.stem} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main(sys.argv[1], [Path(argument) for argument in sys.argv[2:]])
