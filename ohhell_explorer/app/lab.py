"""`ohhell lab`: JupyterLab on the user's own copy of the notebooks."""

import os
from pathlib import Path

from jupyter_core.paths import jupyter_runtime_dir
from jupyterlab.labapp import LabApp

from ohhell_explorer.pages.site_map import HOME

from .notebooks import copy_notebooks, trust_copies
from .voila.internals import TEMPLATE, use_our_template
from .voila.kernels import transport_in


def open_lab(folder: Path, port: int | None, base_url: str, open_browser: bool) -> None:
    added = copy_notebooks(folder)
    print(f"Your notebooks are in {folder.resolve()} ({added} added, none changed).", flush=True)
    trust_copies(folder)
    use_our_template()
    # Settings from this folder spare a newcomer the question about Jupyter's news.
    config = [os.environ.get("JUPYTER_CONFIG_PATH"), str(Path(__file__).parent / "lab_config")]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, config))
    arguments = [
        f"--ServerApp.root_dir={folder.resolve()}",
        f"--ServerApp.base_url={base_url}",
        "--ServerApp.answer_yes=True",
        "--LanguageServerManager.autodetect=False",  # its search can outlast Ctrl-C
        f"--LabApp.default_url=/lab/tree/{HOME.path}",
        f"--VoilaConfiguration.template={TEMPLATE}",
        f"--KernelManager.transport={transport_in(jupyter_runtime_dir())}",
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
