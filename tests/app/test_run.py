"""The decisions of run.py. Its installing is tested by CI, which starts from nothing."""

import os
import re
import subprocess
import tomllib
import zipapp
from importlib.metadata import distribution

import pytest

import run


@pytest.fixture
def commands(monkeypatch):
    commands = []
    monkeypatch.setattr(subprocess, "call", lambda command, **_: commands.append(command) or 0)
    monkeypatch.setenv("PYTHONUTF8", "1")
    monkeypatch.setenv("PATH", os.environ["PATH"])  # so that it is put back
    return commands


@pytest.fixture
def checkout(monkeypatch, tmp_path):
    for name in ("pyproject.toml", "constraints.txt"):
        (tmp_path / name).write_text(name)
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "ENVIRONMENT", tmp_path / ".venv")
    monkeypatch.setattr(run, "PYTHON", tmp_path / ".venv" / run.SCRIPTS.name / run.PYTHON.name)
    run.ENVIRONMENT.mkdir()
    return tmp_path


def test_it_installs_only_when_something_more_is_needed(checkout, commands):
    def installs(extras):
        commands.clear()
        run.install(extras)
        return any("--editable" in command for command in commands)

    assert [installs(extras) for extras in ("", "", "[test]", "[test]", "")] == [1, 0, 1, 0, 0]
    (checkout / "constraints.txt").write_text("newer")
    assert installs("")


@pytest.mark.parametrize("others_have_wheels", [True, False])
def test_a_pin_with_no_wheel_is_never_built(checkout, monkeypatch, capsys, others_have_wheels):
    tried = []

    def call(command, **_):
        if "--editable" not in command:
            return 0
        tried.append(("--only-binary=:all:" in command, "--constraint" in command))
        return int("--constraint" in command or not others_have_wheels)

    monkeypatch.setattr(subprocess, "call", call)
    monkeypatch.setattr(run, "IN_CI", False)
    if others_have_wheels:
        run.install()
    else:
        with pytest.raises(SystemExit, match="no wheel for this Python"):
            run.install()
    assert tried == [(True, True), (True, False)]
    assert "Trying others" in capsys.readouterr().err


@pytest.mark.parametrize("in_ci", [False, True])
@pytest.mark.parametrize("lacking", ["chromium", "firefox", "openspiel", "node", "actionlint"])
def test_skipping_is_said_and_fails_in_ci(checkout, commands, monkeypatch, capsys, lacking, in_ci):
    monkeypatch.setattr(run, f"get_{lacking}", lambda: False)
    monkeypatch.setattr(run, "IN_CI", in_ci)
    assert run.main(["test"]) == in_ci
    assert re.search(f"Skipped .*{lacking}", capsys.readouterr().err, re.IGNORECASE)
    assert commands[-len(run.CHECKS) :] == list(run.CHECKS.values())


def test_one_failed_check_fails_the_run(checkout, monkeypatch, capsys):
    monkeypatch.setenv("PYTHONUTF8", "1")
    monkeypatch.setattr(subprocess, "call", lambda command, **_: int("mypy" in command))
    assert run.main(["test"]) == 1
    assert "Failed: mypy." in capsys.readouterr().err


def test_a_python_with_neither_ensurepip_nor_pip_gets_pips_zipapp(checkout, monkeypatch, capfd):
    (checkout / "pip").mkdir()
    (checkout / "pip/__main__.py").write_text("import sys; print(sys.prefix, *sys.argv[1:])")
    zipapp.create_archive(checkout / "pip")
    monkeypatch.setattr(run, "PIP_ZIPAPP", (checkout / "pip.pyz").as_uri())
    works = run.works
    monkeypatch.setattr(run, "works", lambda *words, **_: "-m" not in words and works(*words))
    run.make_environment()
    assert ".venv install pip" in capfd.readouterr().err

    (checkout / "pip.pyz").unlink()
    with pytest.raises(SystemExit, match="python3-venv"):
        run.make_environment()


def test_every_dependency_is_pinned_by_version_alone():
    lines = (run.ROOT / "constraints.txt").read_text().splitlines()
    pins = [line.partition(";")[0] for line in lines if not line.startswith("#")]
    assert all(re.fullmatch(r"[\w.-]+==[\w.]+", pin) for pin in pins)
    project = tomllib.loads((run.ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for requirement in project["dependencies"] + project["optional-dependencies"]["test"]:
        name = distribution(re.split("[<>=]", requirement)[0]).name
        assert any(pin.startswith(f"{name}==") for pin in pins), name
