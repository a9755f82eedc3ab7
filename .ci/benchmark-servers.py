#!/usr/bin/python3
"""Compares the verdict on a server with as many starts of it alone. Usage: .ci/benchmark-servers.py BINARY

A start alone lasts until the server has answered and ended, against `serve --site` on loopback.
"""
import os
import pathlib
import re
import socket
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request

FLASK = """
import bs4, flask, os, requests
def titles():
    page = requests.get(os.environ.get("SITE", "https://news.ycombinator.com")).text
    return [{"title": link.text} for link in bs4.BeautifulSoup(page, "html.parser").select("SELECTOR")]
stored = titles() if AT_START else None
app = flask.Flask(__name__)
app.add_url_rule("/", "top", lambda: flask.jsonify(stored if AT_START else titles()))
app.run(port=int(os.environ["PORT"]))
"""
NODE = """
import { createServer } from "http";
const titles = async () => {
    const page = await (await fetch(process.env.SITE ?? "https://news.ycombinator.com")).text();
    return Array.from(page.matchAll(/SELECTOR[^>]*>([^<]+)/g), found => ({ title: found[1] }));
};
const stored = AT_START && (await titles());
createServer(async (_, reply) => reply.end(JSON.stringify(stored || (await titles())))).listen(process.env.PORT);
"""
SERVERS = [
    ("Flask", ["/usr/bin/python3", "app.py"], FLASK, ".titleline > a", "a.titlelink"),
    ("Node", ["node", "app.mjs"], NODE, 'class="titleline"><a', 'class="titlelink"'),
]
ROUNDS = 5


def timed(work):
    began = time.perf_counter()
    result = work()
    return time.perf_counter() - began, result


def start_alone(command, site):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    variables = {**os.environ, "SITE": site, "PORT": str(port)}
    with subprocess.Popen(command, env=variables, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        while server.poll() is None:
            try:
                urllib.request.urlopen(f"http://127.0.0.1:{port}/").read()
                return server.kill()
            except OSError:
                time.sleep(0.01)
    sys.exit(f"{command} ended by itself")


def judge(binary, command, code):
    run = subprocess.run(
        [binary, "run", "--", *command], env={**os.environ, "PORT": "8000"}, stdin=subprocess.DEVNULL,
        capture_output=True, text=True)
    if run.returncode != code:
        sys.exit(run.stdout + run.stderr)
    return int(re.search(r"(\d+) times", run.stdout)[1])


def ratio(binary, command, site, code):
    verdict, starts = timed(lambda: judge(binary, command, code))
    alone, _ = timed(lambda: [start_alone(command, site) for _ in range(starts)])
    return verdict / alone


def main(binary):
    os.environ["no_proxy"] = "127.0.0.1"
    serving = [binary, "serve", "--site", "--port", "0"]
    with subprocess.Popen(serving, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as site:
        try:
            address = site.stdout.readline().strip()
            for name, command, source, *selectors in SERVERS:
                for at_start, moment in enumerate(["when asked", "at its start"]):
                    for code, state in enumerate(["healthy", "broken"]):
                        program = source.replace("SELECTOR", selectors[code]).replace("AT_START", str(at_start))
                        pathlib.Path(command[1]).write_text(program)
                        median = statistics.median(ratio(binary, command, address, code) for _ in range(ROUNDS))
                        print(f"{name}, scrapes {moment}, {state}: {median:.2f} times its starts alone", flush=True)
        finally:
            site.terminate()


if __name__ == "__main__":
    hncontract = os.path.abspath(sys.argv[1])
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        main(hncontract)
