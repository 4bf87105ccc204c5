"""Run a notebook, and save outputs that need no kernel and no JavaScript."""

import re
from html import escape, unescape
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import nbformat
from nbclient import NotebookClient

SVG = "image/svg+xml"
STILLS = Path(__file__).with_name("stills.py")
START = f"__import__('runpy').run_path({str(STILLS)!r}, run_name='__main__');"
_CHART_WIDTH = 680


class _Client(NotebookClient):
    """Sees what nbval sees, which neither fills an `Output` widget nor clears a cell."""

    def handle_comm_msg(self, *_: Any, **__: Any) -> None:
        pass

    def clear_output(self, *_: Any, **__: Any) -> None:
        pass


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)  # type: ignore[no-untyped-call]
    # Fonts differ between machines, so a chart that has not changed keeps its picture.
    drawn = {chart.data["text/plain"]: chart.data[SVG] for chart in charts(notebook.cells)}
    metadata = notebook.metadata.copy()
    client = _Client(
        notebook,
        extra_arguments=[f"--IPKernelApp.code_to_run={START}"],
        resources={"metadata": {"path": path.parent}},
        record_timing=False,
        coalesce_streams=True,
    )
    client.execute()
    notebook.metadata = metadata  # without this machine's version of Python
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            if output.get("name") == "stderr":
                raise SystemExit(f"{path} is unchanged, as a cell gave a warning:\n{output.text}")
    new = {chart.data["text/plain"]: chart.metadata.chart for chart in charts(notebook.cells)}
    drawn |= _pictures({words: new[words] for words in new.keys() - drawn.keys()})
    for chart in charts(notebook.cells):
        chart.data[SVG], chart.metadata.chart = drawn[chart.data["text/plain"]], True
    text = nbformat.writes(notebook)  # type: ignore[no-untyped-call]
    path.write_text(text + "\n", encoding="utf-8", newline="\n")


def charts(cells: list[Any]) -> list[Any]:
    outputs = [output for cell in cells for output in cell.get("outputs", ())]
    return [output for output in outputs if "chart" in output.get("metadata", ())]


def _pictures(figures: dict[str, Any]) -> dict[str, str]:
    if not figures:
        return {}
    from playwright.sync_api import sync_playwright
    from plotly.offline import get_plotlyjs

    from tests.browser.harness import launch_chromium

    with sync_playwright() as playwright:
        if not (browser := launch_chromium(playwright)):
            raise SystemExit("A chart has changed, and drawing it needs Chromium.")
        page = browser.new_page()
        page.add_script_tag(content=get_plotlyjs())
        draw = """([figure, width]) => Plotly.toImage(figure, {
            format: "svg", width: figure.layout.width ?? width, height: figure.layout.height ?? 400
        })"""
        return {
            words: _tidy(page.evaluate(draw, [figure, _CHART_WIDTH]), words)
            for words, figure in figures.items()
        }


def _tidy(address: str, words: str) -> str:
    """Plotly's ids are random, and its empty layers are a good part of a small chart."""
    svg = unquote(address.partition(",")[2])
    for random in re.findall(r'id="defs-(\w+)"|class="trace scatter trace(\w+)"', svg):
        svg = svg.replace("".join(random), words[-9:-1])
    finding = escape(unescape(words.rpartition(" [chart ")[0]))
    svg = svg.replace(">", f"><title>{finding}</title>", 1)  # for a screen reader
    return re.sub(r'<g class="[^"]*"/>', "", svg)
