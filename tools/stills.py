"""Run in a notebook's kernel, so that what is live there comes out as something that can be saved.

The refresh and nbval both start with it, and so see the same outputs.
"""

import base64
import hashlib
import json
import os
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display

_PLOTLY = "application/vnd.plotly.v1+json"


def _widget(widget: Any) -> None:
    """An `Output` needs nothing: with no browser to divert them, its outputs are the cell's."""
    from ohhell_explorer.widgets.host import PageWidget

    if isinstance(widget, PageWidget):
        widget._repr_mimebundle_()  # which publishes its picture
    elif widget.has_trait("children"):
        display(*widget.children)  # type: ignore[no-untyped-call]
    elif widget.has_trait("value"):
        value = widget.label if widget.has_trait("label") else widget.value
        print(f"[{widget.description or type(widget).__name__}: {value}]")


def _chart(message: dict[str, Any]) -> dict[str, Any]:
    """Leave words for nbval to check. The figure goes where it does not look, to be drawn."""
    if figure := message["content"].get("data", {}).get(_PLOTLY):
        title = figure["layout"].get("title", {}).get("text", "").replace("<br>", " ")
        words = f"{title} [chart {fingerprint(figure)}]".strip()
        message["content"].update(data={"text/plain": words}, metadata={"chart": figure})
    return message


def fingerprint(figure: dict[str, Any]) -> str:
    """Changes with anything in the figure but the last digits, which differ between platforms."""
    return hashlib.sha256(json.dumps(_rounded(figure), sort_keys=True).encode()).hexdigest()[:8]


def _rounded(part: Any) -> Any:
    import numpy as np

    match part:
        case {"bdata": packed, "dtype": kind}:
            return _rounded(np.frombuffer(base64.b64decode(packed), kind).tolist())
        case dict():
            return {key: _rounded(value) for key, value in part.items()}
        case list():
            return [_rounded(value) for value in part]
        case float():
            return round(part, 6) + 0.0  # which makes −0.0 into 0.0
    return part


if __name__ == "__main__":
    # No copy of Plotly's script, and no progress bar on a slow machine.
    os.environ.update(PLOTLY_RENDERER="plotly_mimetype", TQDM_DISABLE="1")
    shell: Any = get_ipython()
    shell.display_pub.register_hook(_chart)
    formatter = shell.display_formatter.ipython_display_formatter
    formatter.for_type_by_name("ipywidgets.widgets.widget", "Widget", _widget)
