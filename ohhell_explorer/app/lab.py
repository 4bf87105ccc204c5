"""`ohhell lab`: JupyterLab on the user's own copy of the notebooks."""

import os
from pathlib import Path

from jupyterlab.labapp import LabApp

from .notebooks import copy_notebooks
from .server import use_our_template


def open_lab(folder: Path, port: int | None, base_url: str, open_browser: bool) -> None:
    added = copy_notebooks(folder)
    print(f"Your notebooks are in {folder.resolve()} ({added} added, none changed).", flush=True)
    use_our_template()
    arguments = [
        f"--ServerApp.root_dir={folder.resolve()}",
        f"--ServerApp.base_url={base_url}",
        "--ServerApp.answer_yes=True",
        "--LabApp.default_url=/lab/tree/index.ipynb",
        "--VoilaConfiguration.template=ohhell",
        # These three would otherwise ask other hosts for news, updates and extensions.
        "--LabApp.news_url=",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    if port is not None:
        arguments.append(f"--port={port}")
    if not open_browser:
        arguments.append("--no-browser")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        arguments.append("--allow-root")
    LabApp.launch_instance(arguments)  # type: ignore[no-untyped-call]
