"""Prints what each reader costs on each page, as a multiple of libxml2's own tree building.

Every figure is the median of samples taken in turn with that reference, in the reader's own process.
"""

import ctypes
import ctypes.util
import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import lxml.html
from selectolax.lexbor import LexborHTMLParser

Row = dict[str, Any]

QUIET_AND_OFFLINE = 1 | 32 | 64 | 2048
libxml2 = ctypes.CDLL(ctypes.util.find_library("xml2"))
libxml2.htmlReadMemory.restype = ctypes.c_void_p
libxml2.xmlFreeDoc.argtypes = [ctypes.c_void_p]

# For each field: its CSS selector, its XPath, and the attribute that holds it, if it is not the text.
SHARED = {
    "author": ('a[href^="user?id="]', './/a[starts-with(@href, "user?id=")]', None),
    "time": (".age", './/span[@class="age"]', "title"),
    "age": (".age > a", './/span[@class="age"]/a', None),
}
TITLE_ROW = {
    "rank": (".rank", './/span[@class="rank"]', None),
    "title": (".titleline > a", './/span[@class="titleline"]/a', None),
    "url": (".titleline > a", './/span[@class="titleline"]/a', "href"),
    "site": (".sitestr", './/span[@class="sitestr"]', None),
    "vote": ('a[id^="up_"]', './/a[starts-with(@id, "up_")]', "href"),
}
SUBTEXT_ROW = SHARED | {
    "score": (".score", './/span[@class="score"]', None),
    "commentCount": (".subline > a:last-child", './/span[@class="subline"]/a[last()]', None),
}
COMMENT_ROW = SHARED | {
    "depth": (".ind", './/td[@class="ind"]', "indent"),
    "text": (".commtext", './/div[starts-with(@class, "commtext")]', None),
    "vote": TITLE_ROW["vote"],
}
XPATHS = {path: lxml.etree.XPath(path) for _, path, _ in [*TITLE_ROW.values(), *SUBTEXT_ROW.values(), *COMMENT_ROW.values()]}


def reference(page: bytes) -> None:
    libxml2.xmlFreeDoc(libxml2.htmlReadMemory(page, len(page), None, b"UTF-8", QUIET_AND_OFFLINE))


def with_selectolax(page: bytes) -> list[Row]:
    def read(row: Any, fields: Row) -> Row:
        found = ((name, row.css_first(selector), attribute) for name, (selector, _, attribute) in fields.items())
        return {name: node.attrs.get(attribute) if attribute else node.text() for name, node, attribute in found if node}

    tree = LexborHTMLParser(page)
    stories = [{"id": row.id} | read(row, TITLE_ROW) | read(row.next, SUBTEXT_ROW) for row in tree.css("tr.submission")]
    return stories + [{"id": row.id} | read(row, COMMENT_ROW) for row in tree.css("tr.comtr")]


def with_lxml(page: bytes) -> list[Row]:
    def read(row: Any, fields: Row) -> Row:
        found = ((name, XPATHS[path](row), attribute) for name, (_, path, attribute) in fields.items())
        return {name: nodes[0].get(attribute) if attribute else nodes[0].text_content() for name, nodes, attribute in found if nodes}

    tree = lxml.html.fromstring(page, parser=lxml.html.HTMLParser(encoding="utf-8"))
    stories = tree.xpath('//tr[contains(@class, "submission")]')
    comments = tree.xpath('//tr[contains(@class, "comtr")]')
    return [{"id": row.get("id")} | read(row, TITLE_ROW) | read(row.getnext(), SUBTEXT_ROW) for row in stories] + [
        {"id": row.get("id")} | read(row, COMMENT_ROW) for row in comments
    ]


def ratio(reader: Callable[[bytes], object], page: bytes) -> float:
    def cost(work: Callable[[bytes], object]) -> float:
        start = time.thread_time()
        for _ in range(1 + 400_000 // len(page)):
            work(page)
        return time.thread_time() - start

    return statistics.median(cost(reader) / cost(reference) for _ in range(31))


def main(tool: str, paths: list[str]) -> None:
    pages = [word for path in paths for word in ("--page", path)]
    run = subprocess.run([tool, "budgets", "--only", "ratio", "--format", "json", *pages], stdout=subprocess.PIPE)
    ours = {entry["name"]: entry["value"] for entry in json.loads(run.stdout)["measurements"]}
    print("| Page | Empty SAX callbacks | hncontract | selectolax | lxml |\n| --- | --- | --- | --- | --- |")
    for path in map(Path, paths):
        page = path.read_bytes()
        if not 0 < len(with_selectolax(page)) == len(with_lxml(page)):
            sys.exit(f"{path}: the peers' selectors need a raw page from November 2024 or later")
        figures = [ours[f"page {path.stem} {kind}"] for kind in ("floor", "ratio")]
        figures += [ratio(reader, page) for reader in (with_selectolax, with_lxml)]
        print(f"| {path.stem} | " + " | ".join(f"{figure:.2f}" for figure in figures) + " |")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
