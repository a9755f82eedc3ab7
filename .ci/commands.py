"""Prints what each costly command takes, as a ratio to the work that it cannot do without.

Times are processor time, on one core. A ratio is the median over rounds in which its two sides run one after the
other. Rows may be chosen with ONLY, as in ONLY=rehearse,json.
"""

import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
ROUNDS = 5
STORIES = {
    "row": "tr.athing",
    "fields": {"title": {"select": ".titleline > a"}, "score": {"in": "next", "select": ".score"}},
}
COMMENTS = {"row": "tr.comtr", "fields": {"text": {"select": ".commtext"}, "author": {"select": "a[href^=user]"}}}


@dataclass
class Run:
    seconds: float
    megabytes: float
    output: str


@dataclass
class Inputs:
    front_page: Path
    thread: Path
    archive: Path | None


# What is measured, its figure, and the most that this should be.
Row = tuple[str, float, float]


def run(*arguments: str | Path, expecting: tuple[int, ...] = (0,)) -> Run:
    environment = {name: value for name, value in os.environ.items() if name != "CI"}
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen([TOOL, *arguments], stdout=output, stderr=subprocess.DEVNULL, env=environment)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        text = output.read().decode()
    if process.returncode not in expecting:
        sys.exit(f"{' '.join(map(str, arguments))} ended with {process.returncode}\n{text[:2000]}")
    return Run(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6, text)


def ratio(work: Callable[[], float], floor: Callable[[], float]) -> float:
    return statistics.median(work() / floor() for _ in range(ROUNDS))


def write(path: str, content: Any) -> str:
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(content if isinstance(content, str) else json.dumps(content))
    return path


def copies(page: Path, count: int, folder: str) -> str:
    Path(folder).mkdir(parents=True)
    for number in range(count):
        shutil.copyfile(page, f"{folder}/{number:05}.html")
    return folder


def rehearse(inputs: Inputs) -> Iterator[Row]:
    scraper = write("scraper.json", {"scrapers": [{"name": "app", "comments": COMMENTS}]})
    changes = re.search(r"Rehearsed (\d+)", run("rehearse", inputs.thread, expecting=(3,)).output)
    assert changes
    folder = copies(inputs.thread, int(changes[1]), "copies")

    def floor() -> float:
        return run("check", "--only", "invariants", folder).seconds

    name = "`rehearse` of the thread, to `check --only invariants` of a copy for each change"
    yield name, ratio(lambda: run("rehearse", inputs.thread, expecting=(3,)).seconds, floor), 3
    with_scraper = ratio(lambda: run("rehearse", inputs.thread, "--config", scraper, expecting=(0, 1)).seconds, floor)
    yield "The same with a scraper's selectors, and advice on them", with_scraper, 3

    run("init", "starter")
    config = ("--config", "starter/hncontract.json")
    pages = [Path(f"starter/Fixtures/{name}.html") for name in ("news", "item-story")]
    for page in pages:
        changes = re.search(r"Rehearsed (\d+)", run("rehearse", page, *config, expecting=(0, 1)).output)
        assert changes
        copies(page, int(changes[1]), f"changed/{page.stem}")
    starter = ratio(
        lambda: run("rehearse", *pages, *config, expecting=(0, 1)).seconds,
        lambda: run("check", "--only", "invariants", "changed").seconds,
    )
    yield "The same with the starter's scraper, on its front page and thread", starter, 3


def fixtures(inputs: Inputs) -> Iterator[Row]:
    broken = STORIES | {"fields": STORIES["fields"] | {"score": {"in": "next", "select": ".points"}}}
    for count in (30, 300):
        for name, section in (("healthy", STORIES), ("broken", broken)):
            write(f"{count}/{name}.json", {"scrapers": [{"name": "app", "stories": section}]})
        copies(inputs.front_page, count, f"{count}/Fixtures")
        run("snapshots", "update", "--config", f"{count}/healthy.json")

    def check(config: str, code: int) -> Callable[[], float]:
        return lambda: run("check", "--config", config, expecting=(code,)).seconds

    large = check("300/broken.json", 1)
    healthy = check("300/healthy.json", 0)
    yield "`check` of 300 fixtures with a broken selector, to a healthy run", ratio(large, healthy), 3
    yield "The same, to that of 30 fixtures", ratio(large, check("30/broken.json", 1)), 12


def learning(inputs: Inputs) -> Iterator[Row]:
    """Scores, counts and times are all written anew, and the API knows every item."""
    for page in (inputs.front_page, inputs.thread):
        model = json.loads(run("parse", page).output)
        stories = model.get("stories") or [model["story"]]
        items = [
            {"id": s["id"], "type": "job" if s["isJob"] else "story", "title": s["title"], "by": s["author"]}
            | {"score": s["score"], "descendants": s["commentCount"], "time": s["time"]}
            for s in stories
        ] + [
            {"id": c["id"], "parent": c["parent"] or stories[0]["id"], "by": c["author"], "time": c["time"]}
            for c in model.get("comments", [])
        ]
        html = re.sub(r"&nbsp;comments?<", " replies<", re.sub(r" points?<", " pts<", page.read_text()))
        write(f"kept/{page.name}", re.sub(r'(class="age" title=")(\d+)-(\d+)-(\d+)T([\d:]+)[^"]*', r"\1\4/\3/\2 \5", html))
        write(f"kept/{page.stem}.api.json", {"version": 1, "apiItems": items})

    def accept() -> float:
        config = write(f"{tempfile.mkdtemp(dir='.')}/hncontract.json", {})
        result = run("accept", "kept", "--config", config)
        assert result.output.count("learned") == 4, result.output
        return result.seconds

    figure = ratio(accept, lambda: run("check", "kept", expecting=(1,)).seconds)
    yield "`accept` of the front page and the thread with four rules to learn, to `check` of them", figure, 50


def chain(_: Inputs) -> Iterator[Row]:
    rule = {"name": "no-ui", "kind": "forbid", "to": "UIKit", "indirect": True}
    for count in (1000, 10000):
        write(f"{count}/hncontract.json", {"boundaries": {"rules": [rule]}})
        for number in range(count):
            write(f"{count}/Sources/M{number}/a.swift", f"import {f'M{number + 1}' if number + 1 < count else 'UIKit'}")

    def check(count: int) -> Run:
        return run("boundaries", "check", str(count), expecting=(1,))

    yield "An `indirect` rule on a chain of 1,000 modules, in MB", check(1000).megabytes, 200
    yield "Its time on 10,000, to that", ratio(lambda: check(10000).seconds, lambda: check(1000).seconds), 12


def diff(inputs: Inputs) -> Iterator[Row]:
    page = Path(copies(inputs.thread, 1, "Fixtures"), "00000.html")
    run("snapshots", "update")
    html = page.read_text()
    texts = list(re.finditer(r"""class=["']commtext[^>]*>""", html))
    for text in (texts[-1], texts[0]):
        html = html[: text.end()] + "Edit: " + html[text.end() :]
    page.write_text(html)
    report = json.loads(run("check", "--only", "snapshots", "--format", "json", expecting=(1,)).output)
    lines = report["findings"][0]["diff"].split("\n")
    yield "Lines of the diff after editing the thread's first and last comment", len(lines), 40


def scraper_json(inputs: Inputs) -> Iterator[Row]:
    story = json.dumps(json.loads(run("parse", inputs.front_page).output)["stories"][0], separators=(",", ":"))
    with open("output.json", "w") as output:
        # Piece by piece, since a child's peak memory starts from that of this process.
        output.write('{"kind":"stories","stories":[' + story)
        while output.tell() < 30e6:
            output.write("," + story)
        output.write("]}")
    scraper = {"name": "app", "command": ["cat", "output.json"], "fields": {"id": "id", "title": "title"}}
    write("hncontract.json", {"scrapers": [scraper]})
    peak = run("check", inputs.front_page, expecting=(1,)).megabytes
    yield "Peak memory on 30 MB of JSON from a scraper, to its size", peak / 30, 10


def lexer(_: Inputs) -> Iterator[Row]:
    def lex(count: int) -> Callable[[], float]:
        path = write(f"{count}.swift", "x /y " * count)
        return lambda: run("boundaries", "imports", path).seconds

    yield "The Swift lexer on `x /y` 4,000,000 times, to 400,000 times", ratio(lex(4_000_000), lex(400_000)), 12


def model(inputs: Inputs) -> Iterator[Row]:
    def measure(page: Path) -> float:
        output = run("budgets", "--only", "ratio", "--page", page, "--format", "json", expecting=(0, 1, 3)).output
        values = {entry["name"]: entry["value"] for entry in json.loads(output)["measurements"]}
        return values[f"page {page.stem} to floor"]

    for name, page in (("the front page", inputs.front_page), ("the thread", inputs.thread)):
        figure = statistics.median(measure(page) for _ in range(ROUNDS))
        yield f"Bytes to model of {name}, to empty SAX callbacks", figure, 1.15


def timeline(inputs: Inputs) -> Iterator[Row]:
    folder = inputs.archive or Path(copies(inputs.front_page, 3000, "archive"))
    paths = "".join(f"{page}\n" for page in sorted(folder.rglob("*.html")))
    bridge = ROOT / "Sources/HNCBridge"
    flags = subprocess.check_output(["pkg-config", "--cflags", "--libs", "libxml-2.0"], text=True).split()
    sources = [ROOT / ".ci/floor.c", bridge / "bridge.c"]
    subprocess.run(["clang", "-O2", "-w", "-I", bridge / "include", *sources, *flags, "-o", "floor"], check=True)

    def floor() -> float:
        before = os.times()
        subprocess.run(["./floor"], input=paths, text=True, check=True)
        after = os.times()
        return after.children_user + after.children_system - before.children_user - before.children_system

    figure = ratio(lambda: run("timeline", folder, expecting=(0, 1)).seconds, floor)
    yield "`timeline`, to reading the same pages with empty SAX callbacks", figure, 1.6


def main(paths: list[Path]) -> None:
    pages = sorted((path for path in paths if path.is_file()), key=lambda page: page.stat().st_size)
    inputs = Inputs(pages[0], pages[-1], next((path for path in paths if path.is_dir()), None))
    # Threads that share a core's parts would charge each other for it.
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    print("| Work | Figure | Target |\n| --- | --- | --- |")
    for measure in (rehearse, fixtures, learning, chain, diff, scraper_json, lexer, model, timeline):
        if not any(name in measure.__name__ for name in os.environ.get("ONLY", "").split(",")):
            continue
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            for name, figure, target in measure(inputs):
                print(f"| {name} | {figure:.3g} | {target}{', missed' if figure > target else ''} |", flush=True)
            os.chdir("/")


if __name__ == "__main__":
    TOOL = Path(sys.argv[1]).resolve()
    main([Path(argument).resolve() for argument in sys.argv[2:]])
