"""Runs a script as `python script.py` would, and writes down its warnings and its error.

It shares no code with the build, and runs under any interpreter that has the libraries.
"""

import gc
import json
import os
import runpy
import sys
import warnings
from pathlib import Path

if __name__ == "__main__":
    report, script = Path(sys.argv[1]), sys.argv[2]
    sys.argv = sys.argv[2:]
    said = []
    gc.set_threshold(1_000_000)  # Collecting less often makes the libraries import sooner.
    warnings.filterwarnings("ignore", "FigureCanvasAgg is non-interactive")
    warnings.showwarning = lambda text, kind, *_: said.append([kind.__name__, str(text)])
    error = None
    try:
        runpy.run_path(script, run_name="__main__")
    except SystemExit as ending:
        error = ["SystemExit", str(ending)] if ending.code else None
    except BaseException as raised:
        text = raised.msg if isinstance(raised, SyntaxError) else str(raised)
        error = [type(raised).__name__, text]
    report.write_text(json.dumps({"warnings": said, "error": error}), encoding="utf-8")
    sys.stdout.flush()
    os._exit(0)  # Tidying up would take longer than most examples do.
