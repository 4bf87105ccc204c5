"""Our Voilà template: where it is found, and compiling it only once."""

import os
from pathlib import Path

import voila.notebook_renderer
from jinja2 import BytecodeCache, Environment
from jinja2.bccache import Bucket
from voila.exporter import VoilaExporter

TEMPLATE = "ohhell"


def use_our_template() -> None:
    """Put this copy's template first, so that an editable install serves its edits."""
    paths = [str(Path(__file__).parent / "jupyter"), os.environ.get("JUPYTER_PATH")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))


class _Compiled(BytecodeCache):
    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        if bucket.key in self._code:
            bucket.bytecode_from_string(self._code[bucket.key])

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


class _Exporter(VoilaExporter):  # type: ignore[misc]
    _compiled = _Compiled()

    def _create_environment(self) -> Environment:
        environment: Environment = super()._create_environment()
        environment.bytecode_cache = self._compiled
        return environment


def compile_templates_once() -> None:
    """Voilà compiles them for every request, and nobody's clicks are answered meanwhile.

    It has no setting for the exporter's class.
    """
    voila.notebook_renderer.VoilaExporter = _Exporter
