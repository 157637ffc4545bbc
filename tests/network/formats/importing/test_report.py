from click.testing import CliRunner

from vector_app.cli.convert import convert
from vector_app.network.formats.importing.report import Report


def test_a_kept_line_does_not_make_its_whole_subject_look_idle():
    report = Report("CML")
    for line in ("vlan internal allocation policy ascending", "ip ssh bulk-mode 131072", "version 17.12"):
        report.keep("SW1", line)
    assert str(report).endswith("  ip ssh bulk-mode, version, vlan internal")


def test_the_two_reports_of_a_pair_can_be_told_apart(tmp_path):
    lab = tmp_path / "one.yaml"
    lab.write_text("nodes: [{id: n0, label: R1, node_definition: iosv}]")
    said = CliRunner().invoke(convert, [str(lab), "--solved", str(lab), "--to", "lab", "--out", str(tmp_path)]).stderr
    assert (said.count("Imported from CML"), said.count("The solved file. Imported")) == (2, 1)
