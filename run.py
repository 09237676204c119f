#!/usr/bin/env python3
"""Sets the game up in `.venv`, the first time, and runs it. It needs only Python 3.11 or later.

python3 run.py                 opens the game in the browser
python3 run.py play --size 8   runs any other `duelo` command
python3 run.py test            runs the tests, and passes any further words on to pytest
"""

import hashlib
import os
import platform
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def stop(english: str, portuguese: str) -> None:
    sys.exit(f"{english}\n{portuguese}")


def requirements(extra: str) -> "list[str]":
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = project["dependencies"] + project["optional-dependencies"].get(extra, [])
    # No marker can tell musl, which has no ONNX Runtime. NumPy runs the network there.
    musl = sys.platform == "linux" and platform.libc_ver()[0] != "glibc"
    return [line for line in wanted if not (musl and line.startswith("onnxruntime"))]


def set_up(extra: str) -> None:
    """Installs what is missing. Once that is done, running needs no network."""
    wanted = requirements(extra)
    stamp = HOME / hashlib.sha256(repr([ROOT, sys.version, wanted]).encode()).hexdigest()
    if stamp.exists() and PYTHON.exists():
        return
    print("Setting up, just this once… / Instalando, só desta vez…", file=sys.stderr)
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    try:
        venv.create(HOME, with_pip=True, symlinks=os.name != "nt")
        subprocess.run([*pip, *wanted], check=True, stdout=sys.stderr)
        subprocess.run([*pip, "--no-deps", "--editable", ROOT], check=True, stdout=sys.stderr)
    except (OSError, subprocess.CalledProcessError) as error:
        stop(
            f"{error}\nThe set-up failed. It needs the internet, and on Debian python3-venv.",
            "A instalação falhou. Ela precisa de internet e, no Debian, do python3-venv.",
        )
    stamp.touch()


def main(words: "list[str]") -> None:
    if sys.version_info < (3, 11):  # noqa: UP036  This file is what an older Python meets first.
        stop("This needs Python 3.11 or later.", "É preciso o Python 3.11 ou mais novo.")
    if words[:1] == ["test"]:
        set_up("test")
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", *words[1:]]
    else:
        set_up("cluster" if any(word.startswith("--scheduler") for word in words) else "")
        command = [str(PYTHON), "-m", "duelo", *words]
        python = "py" if os.name == "nt" else "python3"
        os.environ["_DUELO_COMMAND"] = f"{python} {sys.argv[0]}"  # For the commands it suggests.
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the game to handle.
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main(sys.argv[1:])
