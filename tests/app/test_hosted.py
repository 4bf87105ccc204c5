"""binder/jupyter_server_config.py, merged with a host's own settings."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

OURS = Path(__file__).parents[2] / "binder/jupyter_server_config.py"
# What mybinder.org mounts in /etc/jupyter, the last folder on Jupyter's path.
THEIRS = {"cull_idle_timeout": 600, "cull_interval": 60, "cull_connected": True}
# With a setting that we leave alone, to show that the host's file was read.
CULLER = """
from jupyter_server.serverapp import ServerApp
app = ServerApp()
app.initialize([], find_extensions=False, new_httpserver=False)
kernels = app.kernel_manager
print(kernels.cull_idle_timeout, kernels.cull_connected, kernels.kernel_info_timeout)
"""


def test_a_host_that_ends_connected_kernels_does_not_do_so_at_our_short_timeout(tmp_path):
    environment, system = tmp_path / "environment", tmp_path / "system"
    environment.mkdir()
    system.mkdir()
    shutil.copy(OURS, environment)
    settings = {"MappingKernelManager": THEIRS | {"kernel_info_timeout": 77}}
    (system / "jupyter_server_config.json").write_text(json.dumps(settings))
    variables = {
        "JUPYTER_CONFIG_PATH": f"{environment}{os.pathsep}{system}",
        "JUPYTER_CONFIG_DIR": str(system),
        "JUPYTER_RUNTIME_DIR": str(tmp_path),
    }
    said = subprocess.check_output([sys.executable, "-c", CULLER], env=os.environ | variables)
    assert said.split() == [b"90", b"False", b"77.0"]
