"""Where the page finds scipy, pandas, matplotlib and scikit-learn.

They come from Pyodide's own distribution, unless `classification-course libraries` has kept their
wheels. Then the site serves those.
"""

import hashlib
import json
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

from coursekit.assets.pyodide import pyodide_version
from coursekit.core.cache import cached_folder, digest, digest_files
from coursekit.core.project import Project
from coursekit.core.runner.jobs import LIBRARIES

LOCK_FILE = "pyodide-lock.json"

Lock = dict[str, Any]


def distribution_address() -> str:
    return f"https://cdn.jsdelivr.net/pyodide/v{pyodide_version()}/full/"


def kept_folder() -> Path:
    """Its lock file is written last, so a folder that has one was complete."""
    return Project().cache / "libraries" / pyodide_version()


def needed(lock: Lock) -> Lock:
    """The lock file cut down to the course's libraries and all that they depend on."""
    packages, waiting = {}, list(LIBRARIES)
    while waiting:
        if (name := waiting.pop().lower().replace("_", "-")) not in packages:
            packages[name] = lock["packages"][name]
            waiting += packages[name]["depends"]
    return {"info": lock["info"], "packages": dict(sorted(packages.items()))}


def wheels(lock: Lock) -> dict[str, str]:
    """Each wheel's SHA-256, by the name of its file."""
    return {package["file_name"]: package["sha256"] for package in lock["packages"].values()}


def is_intact(wheel: Path, sha256: str) -> bool:
    return wheel.is_file() and hashlib.sha256(wheel.read_bytes()).hexdigest() == sha256


def publish_libraries(report: Callable[[str], None]) -> Path:
    """source.json, which gives the address of a lock file, and any kept wheels."""
    kept = kept_folder()
    # Sizes and times say when to look again. Hashing every wheel would slow each rebuild.
    seen = [(path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in kept.glob("*")]

    def fill(folder: Path) -> None:
        lock = distribution_address() + LOCK_FILE
        if (kept / LOCK_FILE).is_file():
            try:
                lock = f"{_copy_kept(kept, folder)}/{LOCK_FILE}"
            except ValueError as damage:
                shutil.rmtree(folder)
                folder.mkdir()
                report(
                    f"The site will not serve the kept libraries ({damage}): "
                    "run `classification-course libraries` again"
                )
        (folder / "source.json").write_text(json.dumps({"lock": lock}), encoding="utf-8")

    key = digest(distribution_address(), sorted(seen), digest_files([Path(__file__)]))
    return cached_folder(Project().cache / "assets", "libraries", key, fill)


def _copy_kept(kept: Path, folder: Path) -> str:
    """Into a folder whose name changes when the wheels do. Returns that name."""
    text = (kept / LOCK_FILE).read_bytes()
    release = folder / digest(text)[:8]
    release.mkdir()
    (release / LOCK_FILE).write_bytes(text)
    for name, sha256 in wheels(json.loads(text)).items():
        if not (kept / name).is_file():
            raise ValueError(f"{name} is missing")
        if not is_intact(shutil.copyfile(kept / name, release / name), sha256):
            raise ValueError(f"{name} is damaged")
    return release.name
