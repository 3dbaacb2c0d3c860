"""Open the notebooks, with nothing installed but Python and pip.

    python3 start.py [OPTIONS]          run stats-review; --help lists its options
    python3 start.py --test [OPTIONS]   run the tests
    python3 start.py --uv ARGUMENTS     run uv, which installs what those two need

It adds nothing to the system's Python: uv goes in .uv, and the packages in .venv.
"""

from __future__ import annotations

import os
import runpy
import subprocess
import sys
from importlib import invalidate_caches
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
TOOLS = ROOT / ".uv"


def fetch_uv() -> None:
    sys.path.insert(0, str(TOOLS))
    if not find_spec("uv"):
        if not find_spec("pip"):
            sys.exit("This Python has no pip. On Debian or Ubuntu: sudo apt install python3-pip")
        # A system's Python refuses to install anything, unless it is given a folder to put it in.
        pip = [sys.executable, "-m", "pip", "install", "--disable-pip-version-check", "--no-user"]
        if subprocess.call([*pip, "--target", str(TOOLS), "uv"]):
            sys.exit("Could not install uv. The first start needs the network.")
        invalidate_caches()


def install() -> None:
    """After an update or a move of the folder, uv asks the network even for what it has."""
    # Run as a module, uv builds on this Python, and not on the first one in the PATH.
    uv, with_uv = [sys.executable, "-m", "uv"], {**os.environ, "PYTHONPATH": str(TOOLS)}
    sync = [*uv, "sync", "--project", str(ROOT), "--inexact", "--no-editable"]
    if subprocess.call(sync, env=with_uv):
        print("Trying again without the network.", flush=True)
        if subprocess.call([*sync, "--offline"], env=with_uv):
            sys.exit(f"Could not install. See {ROOT / 'docs/troubleshooting.md'}.")


def main(first: list[str], rest: list[str]) -> None:
    fetch_uv()
    if first == ["--uv"]:
        command = rest
    elif first == ["--test"]:
        # Isolated, so that the tests leave an open JupyterLab's packages alone.
        command = ["run", "--directory", str(ROOT), "--isolated", "--group", "test"]
        command += ["pytest", "-n", "2", *rest]
    else:
        install()
        command = ["run", "--project", str(ROOT), "--no-sync", "stats-review", *first, *rest]
    sys.argv[1:] = command
    runpy.run_module("uv", run_name="__main__")


if __name__ == "__main__":
    main(sys.argv[1:2], sys.argv[2:])
