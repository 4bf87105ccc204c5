"""One browser's storage, with codes and files, made by using the pages of format version 2."""

import json
from pathlib import Path

_SAMPLES = json.loads(Path(__file__).with_name("version-2.json").read_text(encoding="utf-8"))
STORED = {key: json.dumps(record) for key, record in _SAMPLES["stored"].items()}
CODES = _SAMPLES["codes"]
HISTORY = json.dumps(_SAMPLES["history"]).encode()
