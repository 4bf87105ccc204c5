"""What is saved with the notebooks, and the check that keeps it fresh."""

import re
import shutil
import subprocess
import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from tools.notebooks import ROOT, notebooks_in
from tools.outputs import SVG, refresh
from tools.stills import fingerprint

ODDS = ROOT / "notebooks/tutorial/07-odds.ipynb"


def notebook_of(folder, *sources):
    path = folder / "made.ipynb"
    nbformat.write(new_notebook(cells=[new_code_cell(source) for source in sources]), path)
    return path


@pytest.mark.parametrize("path", notebooks_in(ROOT / "notebooks"), ids=lambda path: path.stem)
def test_outputs_are_saved_small_and_need_no_kernel(path):
    text = path.read_text(encoding="utf-8")
    cells = [cell for cell in nbformat.reads(text, 4).cells if cell.cell_type == "code"]
    # nbval does not check a cell that has never been run.
    assert all(cell.execution_count for cell in cells), "Run python -m tools.notebooks"
    kinds = {kind for cell in cells for output in cell.outputs for kind in output.get("data", ())}
    assert SVG in kinds and kinds <= {SVG, "text/plain", "text/html", "text/markdown"}
    assert not re.findall(r"widget-state|<script| at 0x|site-packages|/tmp/|/home/", text)
    assert len(text) < 150_000


@pytest.mark.slow
def test_nbval_fails_on_a_stale_table_sum_or_chart(tmp_path):
    notebook = nbformat.read(ODDS, 4)
    widget, table, chance, chart, *_ = (c for c in notebook.cells if c.cell_type == "code")
    table.outputs[0].data[SVG] += " "
    chance.source = chance.source.replace("38", "39")
    chart.source += ".update_traces(opacity=0.5)"  # the title stays the same
    notebook.cells = [widget, table, chance, chart]
    nbformat.write(notebook, tmp_path / "stale.ipynb")
    options = ["-c", "pyproject.toml", "-p", "conftest", "-p", "no:cacheprovider", "-rN"]
    command = [sys.executable, "-m", "pytest", *options, tmp_path / "stale.ipynb"]
    said = subprocess.run(command, cwd=ROOT, capture_output=True, errors="replace").stdout
    assert "3 failed, 1 passed" in said and said.count(": Cell outputs differ") == 3


@pytest.mark.slow
def test_refreshing_an_unchanged_notebook_gives_no_diff(tmp_path):
    copy = shutil.copy(ODDS, tmp_path / "copy.ipynb")
    refresh(copy)
    assert copy.read_text(encoding="utf-8") == ODDS.read_text(encoding="utf-8")


def test_a_stock_widget_leaves_what_is_inside_it(tmp_path):
    path = notebook_of(
        tmp_path,
        "import ipywidgets\nipywidgets.interact(lambda cards=3: print(cards * 4), cards=(1, 7));",
        "from ohhell_explorer.widgets import HandFive\nipywidgets.HBox([HandFive(), HandFive()])",
    )
    refresh(path)
    slider, box = nbformat.read(path, 4).cells
    assert [output.text for output in slider.outputs] == ["12\n[cards: 3]\n"]
    assert [set(output.data) for output in box.outputs] == [{SVG, "text/plain"}] * 2


def test_a_warning_is_not_saved(tmp_path):
    path = notebook_of(tmp_path, "import warnings\nwarnings.warn('with a path in it')")
    before = path.read_bytes()
    with pytest.raises(SystemExit, match="with a path in it"):
        refresh(path)
    assert path.read_bytes() == before


def test_a_fingerprint_ignores_only_the_last_digits():
    packed = {"dtype": "f8", "bdata": "NDMzMzMz0z8="}  # 0.1 + 0.2, as Plotly sends an array
    assert fingerprint({"x": [-1e-17], "y": packed}) == fingerprint({"x": [0.0], "y": [0.3]})
    assert fingerprint({"y": packed}) != fingerprint({"y": [0.30001]})
