"""Results kept between builds. An entry that is damaged or stale reads as missing."""

import hashlib
import json
import os
import shutil
import tempfile
import time
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

from coursekit.core import own_code

UNUSED_SECONDS = 3600


def digest(*parts: object) -> str:
    """A key for values whose `repr` is stable."""
    return hashlib.sha256(repr(parts).encode("utf-8", "backslashreplace")).hexdigest()[:32]


def digest_files(paths: Iterable[Path]) -> str:
    """A key for files of the build's own code. A course's files are read through `Project`."""
    return digest(*sorted((path.name, _digest_file(path)) for path in paths))


@cache
def _digest_file(path: Path) -> bytes:
    return hashlib.sha256(path.read_bytes()).digest()


class Store:
    """JSON values by key, each in a file of its own under a checksum."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def get(self, key: str) -> Any:
        try:
            checksum, _, body = (self.folder / key).read_bytes().partition(b"\n")
        except OSError:
            return None
        return json.loads(body) if checksum == _checksum(key, body) else None

    def put(self, key: str, value: object) -> None:
        if own_code.has_changed():
            return
        body = json.dumps(value).encode()
        self.folder.mkdir(parents=True, exist_ok=True)
        handle, name = tempfile.mkstemp(dir=self.folder)
        with os.fdopen(handle, "wb") as file:
            file.write(_checksum(key, body) + b"\n" + body)
        # On Windows another build may be reading the entry, which then needs no replacing.
        with suppress(PermissionError):
            Path(name).replace(self.folder / key)

    def keys(self) -> set[str]:
        return {path.name for path in self.folder.glob("*")}

    def forget(self, key: str) -> None:
        (self.folder / key).unlink(missing_ok=True)

    def remember(
        self, key: str, make: Callable[[], Any], is_sound: Callable[[Any], bool] = lambda _: True
    ) -> Any:
        """A failure may be the machine's doing, so only a sound value is kept."""
        if (value := self.get(key)) is None and is_sound(value := make()):
            self.put(key, value)
        return value


class Slot:
    """The latest value made under a name, valid while its inputs are equal.

    One entry a name, so that a day of editing does not fill the disk. A server keeps it in memory
    too, where inputs are compared without a digest.
    """

    _in_memory: ClassVar[dict[tuple[Path, str], tuple[object, Any]]] = {}

    def __init__(self, folder: Path, name: str, *inputs: object) -> None:
        self.store, self.name, self.inputs = Store(folder), name, inputs

    def get(self) -> Any:
        inputs, value = self._in_memory.get((self.store.folder, self.name), (None, None))
        if inputs == self.inputs:
            return value
        saved = self.store.get(digest(self.name))
        return self._hold(saved[1]) if saved and saved[0] == digest(self.inputs) else None

    def put(self, value: object) -> None:
        self.store.put(digest(self.name), [digest(self.inputs), self._hold(value)])

    def remember(self, make: Callable[[], Any]) -> Any:
        if (value := self.get()) is None:
            self.put(value := make())
        return value

    def _hold(self, value: object) -> object:
        self._in_memory[self.store.folder, self.name] = self.inputs, value
        return value


def cached_folder(parent: Path, name: str, key: str, fill: Callable[[Path], None]) -> Path:
    """A folder that `fill` wrote for this key, made again if anything in it has changed.

    Each key has its own, so a build of another version leaves this one's files in place.
    """
    folder, manifests = parent / f"{name}-{key[:12]}", Store(parent / "manifests")

    def is_current() -> bool:
        return folder.is_dir() and bool(manifests.get(folder.name) == [key, _contents(folder)])

    if not is_current():
        from filelock import FileLock  # Slow to import, and a warm build never needs it.

        parent.mkdir(parents=True, exist_ok=True)
        with FileLock(parent / f"{name}.lock"):
            if not is_current():
                for other in parent.glob(f"{name}-*"):
                    if other == folder or time.time() - other.stat().st_mtime > UNUSED_SECONDS:
                        shutil.rmtree(other)
                folder.mkdir()
                fill(folder)
                manifests.put(folder.name, [key, _contents(folder)])
    os.utime(folder)
    return folder


def _checksum(key: str, body: bytes) -> bytes:
    return b"%d" % zlib.crc32(body, zlib.crc32(key.encode()))


def _contents(folder: Path) -> dict[str, int] | None:
    try:
        files = (path for path in folder.rglob("*") if path.is_file())
        return {p.relative_to(folder).as_posix(): zlib.crc32(p.read_bytes()) for p in files}
    except OSError:  # Another build is replacing the folder.
        return None
