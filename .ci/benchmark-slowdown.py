#!/usr/bin/env python3
"""Measures how surely `ci --base` tells a slower parser from an unchanged one. Usage: benchmark-slowdown.py BINARY

Every core is kept busy meanwhile. The slower parser reads its page twice, and starts as quickly as the other. It fails
unless 9 of 10 slower runs fail, 20 of 20 unchanged ones pass, and each takes under a minute.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PARSER = """
import json, sys
from bs4 import BeautifulSoup
page = sys.stdin.read()
for _ in range({passes}):
    soup = BeautifulSoup(page, "html.parser")
    rows = [{{"id": int(row["id"])}} for row in soup.select("tr.comtr")]
print(json.dumps(rows))
"""
SCRAPER = {"name": "app", "command": ["/usr/bin/python3", "s.py"], "kinds": ["item"], "fields": {"comments.id": "id"}}


def project(folder: Path, passes: int) -> Path:
    folder.mkdir()
    (folder / "s.py").write_text(PARSER.format(passes=passes))
    (folder / "hncontract.json").write_text(json.dumps({"scrapers": [SCRAPER], "budgets": {"slowdown": 1.5}}))
    return folder


def trials(binary: str, folder: Path, base: Path, count: int, wanted: str) -> tuple[int, float]:
    """How many runs gave the wanted verdict, and the seconds of the longest."""
    right, longest, ratios = 0, 0.0, []
    for _ in range(count):
        start = time.monotonic()
        output = subprocess.run([binary, "ci", "--base", base, "--format", "json"], cwd=folder, capture_output=True).stdout
        longest = max(longest, time.monotonic() - start)
        report = json.loads(output)
        right += any(check["name"].endswith("app to base") and check["verdict"] == wanted for check in report["checks"])
        ratios += [gauge["value"] for gauge in report.get("measurements", []) if gauge["name"].endswith("app to base")]
    spread = f"{min(ratios):.2f} to {max(ratios):.2f}" if ratios else "none"
    print(f"{folder.name}: {right} of {count} {wanted}, ratios {spread}, longest {longest:.0f} s")
    return right, longest


def main(binary: str) -> None:
    load = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(os.cpu_count() or 2)]
    try:
        with tempfile.TemporaryDirectory() as scratch:
            base, same, slower = (project(Path(scratch, name), passes) for name, passes in [("base", 1), ("same", 1), ("slower", 2)])
            caught, slower_seconds = trials(binary, slower, base, 10, "failed")
            passed, same_seconds = trials(binary, same, base, 20, "passed")
    finally:
        for process in load:
            process.kill()
    sys.exit(0 if caught >= 9 and passed == 20 and max(slower_seconds, same_seconds) < 60 else 1)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(str(Path(sys.argv[1]).resolve()))
