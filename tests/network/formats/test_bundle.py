import json

from vector_app.network.blueprint.requirements import Requirement
from vector_app.network.formats.bundle import write_bundle
from vector_app.network.lab.file import load_lab
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Proof


def write(lab, folder, *requirements):
    write_bundle(lab, Proof(verdict="skipped", lab_hash=lab.content_hash(), made_by=lab.made_by), folder, requirements)


def test_a_bundle_holds_the_lab_its_handouts_and_both_sets_of_configs(lab, tmp_path):
    folder = tmp_path / "new/lab"
    write(lab, folder)
    names = {"lab.yaml", "guide.md", "solution.md", "topology.svg", "configs", "proof.json", "request.json"}
    assert {path.name for path in folder.iterdir()} == names
    assert load_lab(folder / "lab.yaml") == lab
    proof = json.loads((folder / "proof.json").read_text())
    assert (proof["verdict"], proof["made_by"]) == ("skipped", lab.made_by)
    assert "10.0.12.1" not in (folder / "configs/R1.cfg").read_text()
    assert "10.0.12.1" in (folder / "configs/solved/R1.cfg").read_text()


def test_a_bundle_says_what_became_of_the_request(lab, tmp_path):
    row = {"quote": "für Dienstag", "state": "context", "detail": ""}
    write(lab, tmp_path, Requirement(**row))
    assert json.loads((tmp_path / "request.json").read_text(encoding="utf-8")) == {"requirements": [row]}


def test_writing_again_removes_the_earlier_configs_and_nothing_else(lab, tmp_path):
    write(lab, tmp_path)
    mine = [tmp_path / name for name in ("notes.md", "configs/mine.cfg", "configs/solved/R9.cfg")]
    for path in mine:
        path.write_text("mine")
    write(Lab(title="Other", topology={"devices": [{"name": "Core", "kind": "router"}]}), tmp_path)
    assert sorted(path.stem for path in tmp_path.rglob("*.cfg")) == ["Core", "Core", "R9", "mine"]
    assert [path.read_text() for path in mine] == ["mine"] * 3
