"""Open the app, or test it, with nothing installed but Python.

    python3 run.py [ARGUMENTS]         runs `ohhell ARGUMENTS`
    python3 run.py test                runs every check and test
    python3 run.py test ARGUMENTS      runs `pytest ARGUMENTS` alone

Whatever is needed goes into .venv, at the versions in constraints.txt.
"""

# An old Python must get as far as the message that it is too old.
from __future__ import annotations

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import urllib.request
import venv
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
SCRIPTS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
# Wheels only: building a library from its source needs a compiler, and many silent minutes.
INSTALL = (PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "--only-binary=:all:")
PINNED = ("--constraint", "constraints.txt")
PIP_ZIPAPP = "https://bootstrap.pypa.io/pip/pip.pyz"
CANNOT_INSTALL = """Could not install. Check the network connection, and run this again.
If pip found no version of a library, it has no wheel for this Python on this kind of computer.
Then delete .venv and use an older Python (3.11 or later), or on Windows on ARM the x64 one."""
IN_CI = bool(os.environ.get("CI"))
CHECKS: dict[str, tuple[str | Path, ...]] = {
    "ruff check": (PYTHON, "-m", "ruff", "check", "."),
    "ruff format": (PYTHON, "-m", "ruff", "format", "--check", "."),
    "mypy": (PYTHON, "-m", "mypy"),
    "import contracts": (SCRIPTS / "lint-imports",),
    # A notebook's cells must stay with one worker, so work is shared out by file.
    "pytest": (PYTHON, "-m", "pytest", "--numprocesses=2", "--dist=loadfile"),
}
FIND_CHROMIUM = """
from playwright.sync_api import sync_playwright
from tests.browser.harness import launch_chromium
with sync_playwright() as playwright:
    raise SystemExit(launch_chromium(playwright) is None)
"""
FIND_FIREFOX = "from tests.browser.firefox import find_firefox as f; raise SystemExit(not f())"


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def works(*command: str | Path, quiet: bool = False) -> bool:
    # Set-up talks on stderr, which leaves stdout to `ohhell score --json`.
    output = subprocess.DEVNULL if quiet else sys.stderr
    try:
        return subprocess.call(command, cwd=ROOT, stdout=output, stderr=output) == 0
    except OSError:
        return False


def make_environment() -> None:
    recent = f"import sys; sys.exit(sys.version_info < {OLDEST_PYTHON})"
    if not works(PYTHON, "-c", recent, quiet=True):
        venv.create(ENVIRONMENT, clear=True, symlinks=os.name != "nt")
    if not works(PYTHON, "-m", "pip", "--version", quiet=True) and not add_pip():
        sys.exit("Could not get pip. On Debian or Ubuntu, run: sudo apt install python3-venv")


def add_pip() -> bool:
    """Debian's Python comes without ensurepip, and perhaps without pip."""
    if works(PYTHON, "-m", "ensurepip", quiet=True):
        return True
    if works(sys.executable, "-m", "pip", "--python", PYTHON, "install", "pip", quiet=True):
        return True
    with tempfile.TemporaryDirectory() as folder:
        zipapp = Path(folder, "pip.pyz")
        try:
            with urllib.request.urlopen(PIP_ZIPAPP, timeout=60) as download:
                zipapp.write_bytes(download.read())
        except OSError:
            return False
        return works(PYTHON, zipapp, "install", "pip")


def install(extras: str = "") -> None:
    """Install the project, unless nothing that decides what is installed has changed."""
    sources = [ROOT / "pyproject.toml", ROOT / "constraints.txt"]
    wanted = hashlib.sha256(bytes(ROOT) + b"".join(map(Path.read_bytes, sources))).hexdigest()
    stamp = ENVIRONMENT / "ohhell-installed"
    done = stamp.read_text() if stamp.exists() else ""
    # This also catches an environment that an upgrade of Python has emptied.
    if not (done.startswith(wanted + extras) and works(PYTHON, "-c", "import psutil", quiet=True)):
        say(f"Installing into {ENVIRONMENT}. This takes a minute or two, once.")
        make_environment()
        project = ("--quiet", "--editable", f".{extras}")
        if not works(*INSTALL, *PINNED, *project):
            if IN_CI:
                sys.exit("The pinned versions did not install.")
            say("The pinned versions did not install. Trying others.")
            if not works(*INSTALL, *project):
                sys.exit(CANNOT_INSTALL)
            say("Installed the newest versions that suit this Python instead.")
        stamp.write_text(wanted + extras)
    # pip compiles what it installs, but not a checkout, and every page starts a Python.
    works(PYTHON, "-m", "compileall", "-q", "ohhell_explorer", quiet=True)


def get_openspiel() -> bool:
    """Where it has no wheel it needs a C++ compiler, so do without."""
    return works(PYTHON, "-c", "import pyspiel", quiet=True) or works(
        *INSTALL, *PINNED, "--quiet", "open-spiel"
    )


def try_apt(*packages: str) -> bool:
    """False unless this is root on a system with apt."""
    if not (shutil.which("apt-get") and hasattr(os, "geteuid") and os.geteuid() == 0):
        return False
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    works("apt-get", "update", "-qq")
    works("apt-get", "install", "-qq", "--yes", "--no-install-recommends", *packages)
    return True


def get_firefox() -> bool:
    def found() -> bool:
        return works(PYTHON, "-c", FIND_FIREFOX, quiet=True)

    return found() or (try_apt("firefox-esr") and found())


def get_node() -> bool:
    return bool(shutil.which("npm") or (try_apt("nodejs", "npm") and shutil.which("npm")))


def get_actionlint() -> bool:
    """Debian has none, so it comes from conda-forge where there is a micromamba to get it."""
    tools = ENVIRONMENT / "tools"
    os.environ["PATH"] += os.pathsep + str(tools / "bin")
    create = "create", "--yes", "--quiet", "--prefix", tools, "--channel", "conda-forge"
    return bool(shutil.which("actionlint")) or works("micromamba", *create, "actionlint=1.7.12")


def get_chromium() -> bool:
    def found() -> bool:
        return works(PYTHON, "-c", FIND_CHROMIUM, quiet=True)

    if found():
        return True
    say("Getting a Chromium for the browser tests.")
    download = [str(PYTHON), "-m", "playwright", "install", "--only-shell", "chromium"]
    if try_apt("chromium", "fonts-liberation", "fonts-dejavu-core"):  # DejaVu has the suits
        download.append("--with-deps")
    return found() or (works(*download) and found())


def test(arguments: list[str]) -> int:
    install("[test]")
    skipped = []
    if not get_openspiel():
        skipped.append("the comparison with OpenSpiel, which has no wheel for this platform")
    if not get_chromium():
        skipped.append("the browser tests in tests/browser: install Chrome, or set OHHELL_CHROMIUM")
    if not get_firefox():
        skipped.append("the smoke test in Firefox: install it, or set OHHELL_FIREFOX")
    if not get_node():
        skipped.append("the static site in a browser: install Node.js, with npm")
    if not get_actionlint():
        skipped.append("the check of the GitHub workflow: install actionlint")
    os.environ["PYTHONUTF8"] = "1"  # Windows would otherwise choke on the suit symbols
    only_pytest: tuple[str | Path, ...] = (PYTHON, "-m", "pytest", *arguments)
    checks = {"pytest": only_pytest} if arguments else CHECKS
    failed = []
    for name, command in checks.items():
        print(f"\n== {name}", flush=True)
        if subprocess.call(command, cwd=ROOT):
            failed.append(name)
    for tests in skipped:
        say(f"Skipped {tests}." + (" In CI that is a failure." if IN_CI else ""))
    if failed:
        say(f"Failed: {', '.join(failed)}.")
    return 1 if failed or (skipped and IN_CI) else 0


def open_app(arguments: list[str]) -> int:
    install()
    command = [str(PYTHON), "-m", "ohhell_explorer", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # the app hears Ctrl-C too, and stops itself
    return subprocess.call(command)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Oh Hell Explorer needs Python 3.11 or later. This is {sys.version.split()[0]}.")
    try:
        return test(arguments[1:]) if arguments[:1] == ["test"] else open_app(arguments)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
