"""Packs the binary as a wheel, so that pip installs it as a script. Usage: wheel.py PACKAGE_FOLDER OUTPUT_FOLDER"""

import base64
import hashlib
import platform
import re
import subprocess
import sys
import zipfile
from pathlib import Path

DESCRIPTION = """\
Hacker News changes its markup without notice, and scrapers then return empty lists or zeros for days. hncontract finds
the lines that have broken, mends them, and tells you of the next change. Run these in your scraper's repository:

```sh
hncontract scan                        # names the selectors that are dead; --fix mends them
hncontract run -- python3 scrape.py    # starts your program against an invented Hacker News
hncontract init && hncontract ci       # writes a config and workflows, and runs all that they declare
```

This wheel holds one Linux binary and no Python module. `hncontract help` lists its commands.
"""


def output(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def record_line(path: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
    return f"{path},sha256={digest},{len(content)}\n"


def main(package: Path, destination: Path) -> None:
    binary = package / "hncontract"
    version = output(str(binary), "--version").split()[1]
    glibc = max(int(minor) for minor in re.findall(r"GLIBC_2\.(\d+)", output("objdump", "-p", str(binary))))
    tag = f"py3-none-manylinux_2_{glibc}_{platform.machine()}"
    info = f"hncontract-{version}.dist-info"
    metadata = (
        f"Metadata-Version: 2.1\nName: hncontract\nVersion: {version}\nLicense: MIT\n"
        "Summary: Finds and mends what Hacker News's markup changes have broken in your scraper\n"
        f"Description-Content-Type: text/markdown\n\n{DESCRIPTION}"
    )
    files = {
        f"hncontract-{version}.data/scripts/hncontract": binary.read_bytes(),
        f"{info}/METADATA": metadata.encode(),
        f"{info}/WHEEL": f"Wheel-Version: 1.0\nGenerator: hncontract\nRoot-Is-Purelib: false\nTag: {tag}\n".encode(),
        f"{info}/licenses/LICENSE": (package / "LICENSE").read_bytes(),
        f"{info}/licenses/NOTICES": (package / "NOTICES").read_bytes(),
    }
    record = "".join(record_line(path, content) for path, content in files.items()) + f"{info}/RECORD,,\n"
    files[f"{info}/RECORD"] = record.encode()

    with zipfile.ZipFile(destination / f"hncontract-{version}-{tag}.whl", "w") as wheel:
        for path, content in files.items():
            entry = zipfile.ZipInfo(path)
            entry.external_attr = (0o100755 if "/scripts/" in path else 0o100644) << 16
            wheel.writestr(entry, content, zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
