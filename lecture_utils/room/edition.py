"""A name for everything that decides a frame's bytes, so that an address never changes content."""

from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

PACKAGE = Path(__file__).parents[1]


def _edition() -> str:
    libraries = map(version, ("matplotlib", "numpy", "scipy", "scikit-learn"))
    digest = sha256(" ".join(libraries).encode())
    files = [PACKAGE / "datasets.py"]
    for folder in ("stats", "kit", "demos", "room"):
        files += sorted((PACKAGE / folder).rglob("*"))
    for file in files:
        if file.suffix in (".py", ".js", ".css", ".html"):
            digest.update(file.read_bytes())
    return digest.hexdigest()[:10]


EDITION = _edition()
