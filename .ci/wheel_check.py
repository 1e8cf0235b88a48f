"""Build a wheel from the tracked files, install it afresh, and use it from outside the checkout.

An editable install sees every folder, so only a wheel shows that one is missing from pyproject.toml.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SHIPPED = ("dsl/", "interpreter/", "variants/")
GAME = "boo-ray"


def run(*command: str | Path, cwd: Path) -> str:
    # PYTHONPATH could supply what the wheel lacks.
    env = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=env, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8")
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}\nThis failed: {shlex.join(map(str, command))}")
    return done.stdout


def build_wheel(tracked: list[str], scratch: Path) -> Path:
    source = scratch / "source"
    for name in tracked:
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, source / name)
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", scratch, source, cwd=scratch)
    shutil.rmtree(source)
    [wheel] = scratch.glob("*.whl")
    return wheel


def check_contents(wheel: Path, tracked: list[str]) -> None:
    with zipfile.ZipFile(wheel) as archive:
        packed = set(archive.namelist())
    missing = [name for name in tracked if name.startswith(SHIPPED) and f"cardnight/{name}" not in packed]
    if missing:
        heading = "The wheel lacks these files; see `packages` and `package-data` in pyproject.toml:"
        sys.exit("\n  ".join([heading, *missing]))


def check_installed(wheel: Path, scratch: Path) -> None:
    run(sys.executable, "-m", "venv", "env", cwd=scratch)
    python, cardnight = scratch / "env/bin/python", scratch / "env/bin/cardnight"
    run(python, "-m", "pip", "install", wheel, cwd=scratch)
    listing = run(cardnight, "list", "--json", cwd=scratch)
    if GAME not in [game["id"] for game in json.loads(listing)]:
        sys.exit(f"`cardnight list --json` leaves out {GAME}:\n{listing}")
    if not run(cardnight, "run", GAME, "--seed", "1", cwd=scratch).strip():
        sys.exit(f"`cardnight run {GAME}` printed nothing.")
    run(python, "-c", f"from cardnight.interpreter import load; load({GAME!r})", cwd=scratch)


def main() -> None:
    tracked = [name for name in run("git", "ls-files", "-z", cwd=ROOT).split("\0") if (ROOT / name).is_file()]
    with tempfile.TemporaryDirectory() as folder:
        wheel = build_wheel(tracked, Path(folder))
        check_contents(wheel, tracked)
        check_installed(wheel, Path(folder))
    print(f"{wheel.name} is complete and works outside the checkout.")


if __name__ == "__main__":
    main()
