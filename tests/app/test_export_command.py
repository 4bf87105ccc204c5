import ohhell_explorer as oh
from ohhell_explorer.app.cli import main
from ohhell_explorer.teaching.examples import whist_22_example


def test_a_record_is_exported_with_or_without_the_rules(tmp_path):
    record, output = tmp_path / "hand.json", tmp_path / "out.html"
    record.write_text(oh.dumps(whist_22_example()), encoding="utf-8")
    for flags, has_rules in ([], False), (["--slides"], True):
        assert main(["export", str(record), "-o", str(output), *flags]) == 0
        page = output.read_text(encoding="utf-8")
        assert "East plays the Fool (as 22)" in page
        assert ("The forehead hand" in page) == has_rules


def test_a_bad_record_is_named_and_nothing_is_overwritten(tmp_path, capsys):
    record = tmp_path / "hand.json"
    record.write_text("{")
    for source, output, cause in [
        (record, tmp_path / "out.html", "damaged"),
        (tmp_path / "none.json", record, "none.json"),
        (record, record, "overwrite"),
    ]:
        assert main(["export", str(source), "-o", str(output)]) == 1
        assert cause in capsys.readouterr().err
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("hand.json", "{")]
