from nbformat.sign import NotebookNotary

from ohhell_explorer.app.notebooks import copy_notebooks, read_notebook, trust_copies


def test_only_exact_copies_of_our_notebooks_are_signed(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "data"))
    copy_notebooks(tmp_path)
    exact, changed, own = (tmp_path / f"{name}.ipynb" for name in ("rules", "play", "own"))
    changed.write_bytes(changed.read_bytes().replace(b"# Play", b"# Changed"))
    own.write_bytes(changed.read_bytes().replace(b"# Changed", b"# Mine"))
    trust_copies(tmp_path)
    notary = NotebookNotary(data_dir=str(tmp_path / "data"))
    signed = [notary.check_signature(read_notebook(file)) for file in (exact, changed, own)]
    notary.store.close()
    assert signed == [True, False, False]
