"""Runs Python with pinned packages, which it first installs unless they are there already.

Usage: with_packages.py FOLDER REQUIREMENTS ARGUMENT...
"""

import os
import subprocess
import sys
from pathlib import Path


def install(folder: Path, requirements: Path) -> Path:
    """Returns the Python of a virtual environment in `folder`."""
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    # A copy of the requirements, written last, marks an installation that was finished.
    stamp, wanted = folder / "requirements.txt", requirements.read_bytes()
    if not stamp.exists() or stamp.read_bytes() != wanted:
        print(f"==> Installing {', '.join(wanted.decode().split())} in {folder} (pip)", file=sys.stderr)
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", "--no-compile", "-r", requirements], check=True)
        stamp.write_bytes(wanted)
    return python


if __name__ == "__main__":
    folder, requirements, *arguments = sys.argv[1:]
    try:
        sys.exit(subprocess.call([install(Path(folder), Path(requirements)), *arguments]))
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")
