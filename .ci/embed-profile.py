"""Prints a stored profile as the Swift file that compiles it in. Usage: embed-profile.py PROFILE"""

import json
import sys
from pathlib import Path

profile = json.dumps(json.loads(Path(sys.argv[1]).read_text()), separators=(",", ":"))
print("// swift-format-ignore-file")
print("// Written by .ci/generate, from Snapshots/profile.json.")
print(f'let builtInProfileText = ##"{profile}"##')
