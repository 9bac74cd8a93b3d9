"""The CudaQuirks CMake package, installed below this folder, and its terminal command."""

import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path


def run_script(script: Path) -> int:
    """Do what the launchers do, with no shell between the arguments and CMake."""
    with tempfile.TemporaryDirectory() as scratch:
        arguments = [f":{argument}" for argument in sys.argv[1:]]
        try:
            subprocess.call(["cmake", f"-DSCRATCH={scratch}", "-P", str(script), "--", *arguments])
        except FileNotFoundError:
            sys.stderr.write(
                "cuda-quirks: there is no cmake on PATH. Install CMake 3.22 or newer.\n"
            )
        status = Path(scratch, "status")
        return int(status.read_text()) if status.exists() else 2


def main() -> int:
    """Run `cuda-quirks` with this process's arguments."""
    prefix = Path(__file__).resolve().parent
    if os.name == "nt":
        return run_script(prefix / "share" / "cmake" / "CudaQuirks" / "CudaQuirksCli.cmake")
    # Python ignores this signal, and the programs that we start would inherit that.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    os.execv("/bin/sh", ["sh", str(prefix / "bin" / "cuda-quirks"), *sys.argv[1:]])
