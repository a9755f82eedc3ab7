#!/usr/bin/env python3
"""Prints how the processor time and the peak memory of commands grow with ten times the work. Usage: growth.py BINARY

Each figure is the median of three rounds, in which the small job and the large one take turns. A program that a command
starts counts too. Every server is on loopback.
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


def finish(process: subprocess.Popen[str], expecting: tuple[int, ...] = (0,)) -> Cost:
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in expecting:
        sys.exit(f"{process.args} ended with {process.returncode}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000


def run(*arguments: str, expecting: tuple[int, ...] = (0,), **variables: str) -> Cost:
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "stdin": subprocess.DEVNULL}
    environment = {"PATH": os.environ["PATH"], "HOME": os.getcwd()} | variables
    return finish(subprocess.Popen([TOOL, *arguments], env=environment, text=True, **quiet), expecting)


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


def crosscheck(scale: int) -> Cost:
    """A thread of 60 comments"""
    run("init")
    html = Path("Fixtures/item-story.html").read_text()
    first = html.rindex("<tr", 0, html.index("athing comtr"))
    end = html.rindex("</table>", 0, html.index("<br><br>", html.rindex("athing comtr")))
    rows = html[first:end]
    more = [re.sub(r"\b6(\d{7})\b", lambda id: f"{copy + 1}6{id[1]}", rows) for copy in range(scale - 1)]
    Path("thread.html").write_text(html[:end] + "".join(more) + html[end:])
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
    server.terminate()
    return finish(server, (0, 130, 143, -15))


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


def ci(scale: int) -> Cost:
    """22 fixtures, and 30 modules with a selector each"""
    for number in range(30 * scale):
        Path(f"Sources/M{number}").mkdir(parents=True)
        code = f'import M{number + 1}\n// Hacker News\nlet rows = try page.select("tr.athing .titleline > a")\n'
        Path(f"Sources/M{number}/a.swift").write_text(code)
    run("init")
    for page in list(Path("Fixtures").glob("*.html")):
        for copy in range(1, scale):
            for ending in (".html", ".meta.json"):
                shutil.copyfile(page.with_suffix(ending), f"Fixtures/{page.stem}-{copy}{ending}")
    run("snapshots", "update")
    return run("ci")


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
    for job in (monitor, crosscheck, comment, serve, infer, run_program, ci):
        rounds = [(measured(job, 1), measured(job, 10)) for _ in range(ROUNDS)]
        time, memory = (statistics.median(large[part] / small[part] for small, large in rounds) for part in (0, 1))
        print(f"| `{job.__name__.split('_')[0]}` | {job.__doc__} | {time:.1f} | {memory:.1f} |", flush=True)
        worst = max(worst, time, memory)
    sys.exit(0 if worst <= TARGET else f"Something grows more than {TARGET} times.")
