"""A real Jupyter kernel, as a reader has it: no coursekit, no tool's libraries and no network."""

import os
import re
import sys
from dataclasses import dataclass, field

from jupyter_client import KernelManager

from coursekit.core.runner.process import ONE_THREAD

LAUNCH = """\
import sys
sys.modules.update(coursekit=None, jinja2=None)

def no_network(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo"):
        raise OSError("this kernel has no network")

sys.addaudithook(no_network)
from ipykernel.kernelapp import launch_new_instance
launch_new_instance()
"""


@dataclass
class Shown:
    """What a cell gave."""

    stops: bool = False  # Whether "Run all" would end here.
    printed: str = ""
    warned: str = ""
    value: str = ""
    markdown: str = ""
    figures: int = 0
    errors: list[str] = field(default_factory=list)
    traceback: str = ""

    def add(self, message):
        kind, content = message["msg_type"], message["content"]
        if kind == "stream" and content["name"] == "stdout":
            self.printed += content["text"]
        elif kind == "stream":
            self.warned += content["text"]
        elif kind == "execute_result":
            self.value = content["data"]["text/plain"]
        elif kind == "display_data":
            self.figures += "image/png" in content["data"]
            self.markdown += content["data"].get("text/markdown", "")
        elif kind == "error":
            self.errors.append(content["ename"])
            self.traceback += re.sub(r"\x1b\[[\d;]*m", "", "\n".join(content["traceback"]))


class Kernel:
    def __init__(self, folder):
        self.folder, self.manager = folder, KernelManager()
        self.manager.kernel_spec.argv = [sys.executable, "-c", LAUNCH, "-f", "{connection_file}"]

    def __enter__(self):
        environment = {**os.environ, **ONE_THREAD, "IPYTHONDIR": f"{self.folder}-ipython"}
        environment.pop("MPLBACKEND", None)
        self.manager.start_kernel(cwd=self.folder, env=environment)
        self.client = self.manager.client()
        self.client.start_channels()
        self.client.wait_for_ready(timeout=120)
        return self

    def __exit__(self, *_):
        self.client.stop_channels()
        self.manager.shutdown_kernel(now=True)

    def run(self, code):
        shown = Shown()
        reply = self.client.execute_interactive(
            code, output_hook=shown.add, stop_on_error=False, allow_stdin=False, timeout=600
        )
        shown.stops = reply["content"]["status"] != "ok"
        return shown


def code_of(notebook):
    return [cell.source for cell in notebook.cells if cell.cell_type == "code"]


def prose_of(notebook):
    return "\n\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
