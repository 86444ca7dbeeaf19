"""Running Deno on the files of web/."""

import atexit
import json
import os
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

from coursekit.core.cache import digest_files
from coursekit.core.problems import ToolError
from coursekit.core.project import WEB


def _command(action: str, *arguments: str) -> list[str]:
    from deno import find_deno_bin

    # Frozen, so that a build takes the locked versions and never writes into web/.
    return [find_deno_bin(), action, "--quiet", "--frozen", *arguments]


def _environment() -> dict[str, str]:
    # The system's certificates too, as uv and pip use them behind a company's proxy.
    defaults = {"DENO_TLS_CA_STORE": "mozilla,system", "DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}
    return {**defaults, **os.environ}


def deno(action: str, *arguments: str) -> str:
    """Run a Deno command in web/, and return what it printed."""
    command = _command(action, *arguments)
    done = subprocess.run(
        command, cwd=WEB, env=_environment(), capture_output=True, encoding="utf-8"
    )
    if done.returncode:
        raise ToolError(f"deno {action} failed:\n{done.stderr}")
    return done.stdout


def npm_folder(package: str) -> Path:
    folder = Path(deno("run", "--allow-read", "assets/locate.ts", package).strip())
    if not folder.is_dir():  # Deno names the folder without fetching the package.
        deno("install")
    return folder


class Service:
    """A script of web/assets/ that answers each line of JSON with another. It starts when asked."""

    def __init__(self, script: str) -> None:
        self.script = WEB / "assets" / script
        self.process: subprocess.Popen[str] | None = None

    def version(self) -> str:
        return digest_files([self.script, WEB / "deno.lock"])

    def ask(self, question: object) -> Any:
        if self.process is None or self.process.poll() is not None:
            self.errors = tempfile.TemporaryFile()  # noqa: SIM115 (it lives as long as the process)
            self.process = subprocess.Popen(
                _command("run", "--allow-read", "--allow-env", str(self.script)),
                cwd=WEB,
                env=_environment(),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self.errors,
                encoding="utf-8",
            )
            atexit.register(self.process.communicate)
        assert self.process.stdin and self.process.stdout
        print(json.dumps(question), file=self.process.stdin, flush=True)
        if answer := self.process.stdout.readline():
            return json.loads(answer)
        self.errors.seek(0)
        raise ToolError(f"{self.script.name} failed:\n{self.errors.read().decode()}")


service = cache(Service)
