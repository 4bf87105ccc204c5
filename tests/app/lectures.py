"""A teacher's folder, as JupyterLab would have saved it."""

import base64

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

LECTURE = "week 2/Lección #1.ipynb"
PICTURE = b'<svg xmlns="http://www.w3.org/2000/svg" width="60" height="20"><circle r="18"/></svg>'
PROSE = """# The *odds* of Q&A <3

A bid comes off with chance $p = \\frac{k}{n}$.

![Pasted](attachment:a%20dot.svg) <img alt="Beside it" src="../dot.svg"> ![Private](../../out.svg)
"""
CELLS = (
    "import pandas as pd  # SOURCE\npd.read_csv('bids.csv')",
    "1 / 0  # SOURCE",
    """import ipywidgets, warnings, plotly.graph_objects as go
@ipywidgets.interact(cards=(1, 3))
def chart(cards=2):
    warnings.warn('SOURCE')
    assert cards < 3, 'SOURCE'
    return go.Figure(go.Bar(y=[1, cards]), {'title': f'{cards} in hand', 'height': 260})""",
    "from ohhell_explorer.widgets import RuleBook\nRuleBook()",
)


def write(file, *cells, **metadata):
    file.parent.mkdir(parents=True, exist_ok=True)
    metadata["kernelspec"] = {"name": "conda-env-maths", "display_name": "Maths"}
    nbformat.write(new_notebook(cells=list(cells), metadata=metadata), file)


def lectures(home):
    folder = home / "lectures"
    pasted = {"a dot.svg": {"image/svg+xml": base64.b64encode(PICTURE).decode()}}
    write(
        folder / LECTURE, new_markdown_cell(PROSE, attachments=pasted), *map(new_code_cell, CELLS)
    )
    write(folder / "index.ipynb", new_markdown_cell("No heading, and `$no$` TeX"))
    (folder / "week 2/bids.csv").write_text("player,bid\nWilhelmina,2\n")
    (folder / "dot.svg").write_bytes(PICTURE)
    (home / "out.svg").write_bytes(PICTURE)
    return folder
