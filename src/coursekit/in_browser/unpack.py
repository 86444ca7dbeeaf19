"""Installing the packs that pack.py writes.

The page has this file as `sitecustomize`, which Python imports as it starts. The standard library
is still in its pack then, so only modules that are built into Python can be imported here.
"""

# ruff: noqa: PTH103, PTH107, PTH120, PTH123

import encodings
import marshal
import os
import sys
from _frozen_importlib_external import PathFinder, SourcelessFileLoader, spec_from_file_location

import _zstd  # type: ignore[import-not-found]  # What `compression.zstd` wraps.

LIBRARY = "/lib/python{}.{}".format(*sys.version_info)
# Where the worker puts a pack that it has downloaded.
PACKS = "/packs"


class InMemory:
    """Finds the modules that every start imports. Writing and finding their files is slow."""

    def __init__(self) -> None:
        self.file_of: dict[str, str] = {}
        self.bytecode: dict[str, bytes] = {}

    def find_spec(self, name: str, path: list[str] | None, target: object = None) -> object:
        if not (file := self.file_of.get(name)):
            return None
        return spec_from_file_location(name, file, loader=MemoryLoader(name, file))


class MemoryLoader(SourcelessFileLoader):
    def get_data(self, path: str) -> bytes:
        return in_memory.bytecode.get(path) or super().get_data(path)


class OnDemand:
    """The last finder to be asked: it fetches the pack that holds a rarely used module."""

    def __init__(self) -> None:
        self.pack_of: dict[str, str] = {}

    def find_spec(self, name: str, path: list[str] | None, target: object = None) -> object:
        if not (pack := self.pack_of.get(name)):
            return None
        from course_worker import fetch_pack  # type: ignore[import-not-found]

        fetch_pack(pack)
        install(pack)
        return PathFinder.find_spec(name, path)


def install(pack: str) -> None:
    with open(f"{PACKS}/{pack}", "rb") as file:
        files, kept, later = marshal.loads(_zstd.ZstdDecompressor().decompress(file.read()))
    os.remove(file.name)
    for folder in {os.path.dirname(name) for name in files}:
        os.makedirs(f"{LIBRARY}/{folder}", exist_ok=True)
    for module, name in kept.items():
        in_memory.file_of[module] = path = f"{LIBRARY}/{name}"
        in_memory.bytecode[path] = files.pop(name)
    for name, content in files.items():
        with open(f"{LIBRARY}/{name}", "wb", buffering=0) as installed:
            installed.write(content)
    waiting = {name: other for name, other in on_demand.pack_of.items() if other != pack}
    on_demand.pack_of = waiting | later
    for finder in sys.path_importer_cache.values():
        if finder and hasattr(finder, "invalidate_caches"):
            finder.invalidate_caches()


in_memory, on_demand = InMemory(), OnDemand()
sys.meta_path.insert(sys.meta_path.index(PathFinder), in_memory)  # type: ignore[arg-type]
sys.meta_path.append(on_demand)  # type: ignore[arg-type]
install("python.pack")
sys.path.insert(sys.path.index(f"{LIBRARY}/lib-dynload"), LIBRARY)
encodings.__path__.append(f"{LIBRARY}/encodings")
