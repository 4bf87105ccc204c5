"""What our pages are measured against: stock Voilà, serving one stock button."""

import contextlib
import socket
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import nbformat

import ohhell_explorer
from ohhell_explorer.app.voila.kernels import transport_in
from tests.browser.harness import OHHELL, Server, running

HAND_FIVE = "tutorial/05-hand-five.ipynb"
BUTTON = "button.ipynb"
_CELL = """
import ipywidgets
button = ipywidgets.Button(description="0")
button.on_click(lambda _: setattr(button, "description", str(int(button.description) + 1)))
button
"""


@contextlib.contextmanager
def stock_voila() -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(_CELL)])  # type: ignore[no-untyped-call]
        nbformat.write(notebook, Path(folder, BUTTON))  # type: ignore[no-untyped-call]
        options = ["--no-browser", "--Voila.ip=127.0.0.1", f"--port={port}"]
        # It is there only because we install Plotly, and would make the stock page slower.
        options.append("--VoilaConfiguration.extension_denylist=jupyterlab-plotly")
        # As ours do. Over TCP, thirty kernels that start at once can race for ports.
        options.append(f"--KernelManager.transport={transport_in(folder)}")
        with running(sys.executable, "-m", "voila", folder, *options) as server:
            yield server


def our_app(*options: str) -> contextlib.AbstractContextManager[Server]:
    """With its bytecode compiled, as every way of installing it leaves it."""
    package = Path(ohhell_explorer.__file__).parent
    subprocess.run([sys.executable, "-m", "compileall", "-q", package], check=True)
    return running(*OHHELL, "--no-browser", "--port", "0", *options)


def p95(values: Sequence[float]) -> float:
    return statistics.quantiles(values, n=20, method="inclusive")[-1]


def against(value: float, limit: float, unit: str) -> str:
    digits = 2 if unit in ("×", " GB") else 0
    return f"{value:.{digits}f}{unit} ({'within' if value <= limit else 'OVER'} {limit:g}{unit})"
