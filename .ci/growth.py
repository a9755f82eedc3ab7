#!/usr/bin/env python3
"""Prints how the processor time and the peak memory of commands grow with ten times the work.

Usage: growth.py BINARY [COMMAND…]

Each figure is the median of three rounds, in which the small job and the large one take turns. A program that a command
starts counts too. Every server is on loopback. It needs GNU time.
"""

import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

ROUNDS = 3
TARGET = 12
# Seconds and megabytes.
Cost = tuple[float, float]


def finish(process: subprocess.Popen[str], expecting: tuple[int, ...] = (0,)) -> float:
    """Returns its seconds."""
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in expecting:
        sys.exit(f"{process.args} ended with {process.returncode}")
    return usage.ru_utime + usage.ru_stime


def run(*arguments: str, expecting: tuple[int, ...] = (0,), **variables: str) -> Cost:
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "stdin": subprocess.DEVNULL}
    environment = {"PATH": os.environ["PATH"], "HOME": os.getcwd()} | variables
    # Linux charges a program with the peak memory of the process that started it, so a small one must stand between.
    with tempfile.NamedTemporaryFile("r") as peak:
        command = ["/usr/bin/time", "--quiet", "--format=%M", f"--output={peak.name}", TOOL, *arguments]
        seconds = finish(subprocess.Popen(command, env=environment, text=True, **quiet), expecting)
        return seconds, int(peak.read()) / 1000


def start_site() -> tuple[subprocess.Popen[str], str]:
    server = subprocess.Popen([TOOL, "serve", "--site"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    assert server.stdout
    address = re.search(r"http://[\d.:]+", server.stdout.readline())
    assert address
    return server, address[0]


@contextmanager
def stand_in(answer: Callable[[str], object]) -> Iterator[str]:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.rfile.read(int(self.headers["Content-Length"] or 0))
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps(answer(self.path)).encode())

        do_POST = do_GET

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def threads(count: int) -> list[str]:
    return [f"item?id={61_000_000 + 10 * number}" for number in range(count)]


def monitor(scale: int) -> Cost:
    """6 routes"""
    server, address = start_site()
    cost = run("monitor", "--state", "state.json", "--base-url", address, *threads(6 * scale))
    server.terminate()
    server.wait()
    return cost


def write_thread(scale: int) -> None:
    """Writes thread.html, with 60 comments for each step of the scale."""
    run("init")
    html = Path("Fixtures/item-story.html").read_text()
    first = html.rindex("<tr", 0, html.index("athing comtr"))
    end = html.rindex("</table>", 0, html.index("<br><br>", html.rindex("athing comtr")))
    rows = html[first:end]
    more = [re.sub(r"\b6(\d{7})\b", lambda id: f"{copy + 1}6{id[1]}", rows) for copy in range(scale - 1)]
    Path("thread.html").write_text(html[:end] + "".join(more) + html[end:])


def crosscheck(scale: int) -> Cost:
    """A thread of 60 comments"""
    write_thread(scale)
    page = json.loads(subprocess.check_output([TOOL, "parse", "thread.html"]))
    story = page["story"]["id"]
    items = {story: {"id": story, "type": "story", "kids": []}}
    for comment in page["comments"]:
        parent = comment.get("parent") or story
        own = {"id": comment["id"], "type": "comment", "parent": parent, "by": comment.get("author"), "kids": []}
        items[comment["id"]] = own | {"time": comment.get("time")}
        items[parent]["kids"].append(comment["id"])
    with stand_in(lambda path: items.get(int(re.findall(r"\d+", path)[-1]))) as api:
        return run("crosscheck", str(story), "--page", "thread.html", "--api-url", api + "/", expecting=(0, 1))


def comment(scale: int) -> Cost:
    """A report of 100 KB"""
    findings = "- a finding, with its `code` and its line\n" * 2400 * scale
    Path("report.md").write_text("## hncontract: failed\n\n" + findings)
    with stand_in(lambda path: [] if "?" in path else {"id": 1}) as api:
        github = {"GITHUB_API_URL": api, "GITHUB_TOKEN": "invented", "GITHUB_REPOSITORY": "team/app"}
        return run("comment", "--pull", "1", "report.md", **github)


def serve(scale: int) -> Cost:
    """200 requests"""
    server, address = start_site()
    for route in threads(100) * 2 * scale:
        urllib.request.urlopen(f"{address}/{route}").read()
    peak = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())[0]
    server.terminate()
    return finish(server, (0, 130, 143, -15)), int(peak) / 1000


def infer(scale: int) -> Cost:
    """A scraper with 10 keys in each row"""
    Path("scrape.py").write_text(f"""import html, json, re, sys
titles = re.findall(r'titleline"><a[^>]*>([^<]*)', sys.stdin.read())
others = lambda title: {{f"key{{n}}": f"{{n}} of {{len(title)}}" for n in range({10 * scale} - 1)}}
print(json.dumps([others(title) | {{"title": html.unescape(title)}} for title in titles]))
""")
    return run("infer", "--", "/usr/bin/python3", "scrape.py")


def run_program(scale: int) -> Cost:
    """A program that reads 12 threads"""
    Path("scrape.py").write_text(f"""import re, urllib.request
for route in {threads(12 * scale)}:
    page = urllib.request.urlopen("http://news.ycombinator.com/" + route).read().decode()
    print(re.findall(r'commtext[^>]*>([^<]*)', page))
""")
    return run("run", "--", "/usr/bin/python3", "scrape.py", expecting=(0, 1))


def write_modules(count: int) -> None:
    for number in range(count):
        Path(f"Sources/M{number}").mkdir(parents=True)
        code = f'import M{number + 1}\n// Hacker News\nlet rows = try page.select("tr.athing .titleline > a")\n'
        Path(f"Sources/M{number}/a.swift").write_text(code)


def write_fixtures(scale: int) -> None:
    run("init")
    for page in list(Path("Fixtures").glob("*.html")):
        for copy in range(1, scale):
            for ending in (".html", ".meta.json"):
                shutil.copyfile(page.with_suffix(ending), f"Fixtures/{page.stem}-{copy}{ending}")
    run("snapshots", "update")


def write_pages(count: int, old: str = "", new: str = "") -> None:
    run("init")
    html = Path("Fixtures/news.html").read_text().replace(old, new)
    Path("saved").mkdir()
    for number in range(count):
        Path(f"saved/page{number}.html").write_text(html)


def ci(scale: int) -> Cost:
    """22 fixtures, and 30 modules with a selector each"""
    write_modules(30 * scale)
    write_fixtures(scale)
    return run("ci")


def scan(scale: int) -> Cost:
    """300 files with a dead selector each, as HTML"""
    for number in range(300 * scale):
        Path(f"s{number}.py").write_text('for row in page.select("tr.athing"):\n    row.select_one("a.hnuser")\n')
    return run("scan", "--format", "html", expecting=(1,))


def budgets(scale: int) -> Cost:
    """A coverage report of 500 files"""
    lines = "".join(f"DA:{line},1\n" for line in range(1, 100))
    Path("lcov").write_text("".join(f"SF:Sources/f{n}.swift\n{lines}end_of_record\n" for n in range(500 * scale)))
    coverage = [{"name": "all", "files": "Sources", "minimum": 80}]
    Path("hncontract.json").write_text(json.dumps({"budgets": {"coverage": coverage}}))
    return run("budgets", "--coverage", "lcov")


def after(prepare: Callable[[int], None], command: str, *exits: int) -> Callable[[int], Cost]:
    def job(scale: int) -> Cost:
        prepare(scale)
        return run(*command.split(), expecting=exits or (0,))

    job.__doc__ = prepare.__doc__
    return job


def long_thread(scale: int) -> None:
    """A thread of 600 comments"""
    write_thread(10 * scale)


def fixtures(scale: int) -> None:
    """22 fixtures"""
    write_fixtures(scale)


def stale_snapshots(scale: int) -> None:
    """22 fixtures without goldens"""
    write_fixtures(scale)
    for golden in Path("Fixtures").glob("*.golden.json"):
        golden.unlink()


def orphans(scale: int) -> None:
    """The files of 22 deleted fixtures"""
    write_fixtures(scale)
    for page in Path("Fixtures").glob("*.html"):
        page.unlink()


def pages(scale: int) -> None:
    """20 front pages"""
    write_pages(20 * scale)


def changed_pages(scale: int) -> None:
    """20 front pages with a renamed class"""
    write_pages(20 * scale, 'class="score"', 'class="points"')


def modules(scale: int) -> None:
    """A chain of 200 modules"""
    write_modules(200 * scale)


def ruled_modules(scale: int) -> None:
    """A chain of 200 modules, with starter rules"""
    modules(scale)
    run("boundaries", "init")


# `history`, `completions` and `boundaries preset` have no input that could grow.
JOBS = {
    "init": after(modules, "init"),
    "infer": infer,
    "ci": ci,
    "monitor": monitor,
    "comment": comment,
    "scan": scan,
    "run": run_program,
    "check": after(changed_pages, "check saved --format html", 1),
    "rehearse": after(long_thread, "rehearse thread.html", 0, 1),
    "snapshots update": after(stale_snapshots, "snapshots update"),
    "snapshots review": after(fixtures, "snapshots review"),
    "snapshots prune": after(orphans, "snapshots prune --force"),
    "record": after(pages, "record saved"),
    "accept": after(changed_pages, "accept saved"),
    "serve": serve,
    "boundaries init": after(modules, "boundaries init"),
    "boundaries check": after(ruled_modules, "boundaries check"),
    "boundaries why": after(ruled_modules, "boundaries why M0 M199"),
    "boundaries graph": after(ruled_modules, "boundaries graph"),
    "boundaries modules": after(modules, "boundaries modules"),
    "boundaries imports": after(modules, "boundaries imports Sources"),
    "boundaries baseline": after(ruled_modules, "boundaries baseline"),
    "budgets": budgets,
    "parse": after(long_thread, "parse thread.html"),
    "select": after(long_thread, "select .commtext thread.html"),
    "crosscheck": crosscheck,
    "timeline": after(pages, "timeline saved"),
}


def measured(job: Callable[[int], Cost], scale: int) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        cost = job(scale)
        os.chdir("/")
        return cost


if __name__ == "__main__":
    TOOL = str(Path(sys.argv[1]).resolve())
    print("| Command | The small job | Time | Memory |\n| --- | --- | --- | --- |")
    worst = 0.0
    for name in sys.argv[2:] or JOBS:
        job = JOBS[name]
        rounds = [(measured(job, 1), measured(job, 10)) for _ in range(ROUNDS)]
        time, memory = (statistics.median(large[part] / small[part] for small, large in rounds) for part in (0, 1))
        print(f"| `{name}` | {job.__doc__} | {time:.1f} | {memory:.1f} |", flush=True)
        worst = max(worst, time, memory)
    sys.exit(0 if worst <= TARGET else f"Something grows more than {TARGET} times.")
