import json
from pathlib import Path

import jsonschema
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.bench import composed
from vector_app.network.lab.file import LabFileError, dump_lab, dump_topology, load_lab, parse_lab
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.schema import lab_schema
from vector_app.network.topics import TOPICS

ROOT = Path(__file__).parents[3]
SAMPLE = ROOT / "tests/labs/two-offices.yaml"
TEXT = SAMPLE.read_text()
SCHEMA = json.loads((ROOT / "docs/lab.schema.json").read_text())
VALIDATOR = jsonschema.Draft202012Validator(SCHEMA)
SMALLEST = "title: T\ntopology:\n  devices: [{name: R1, kind: router}]\n"


def one_router(name="R1", **fields):
    return Lab.model_validate({"title": "T", "topology": {"devices": [{"name": name, "kind": "router"}]}, **fields})


def as_data(text):
    return yaml.load(text, yaml.CSafeLoader)


def refusal(text):
    with pytest.raises(LabFileError) as caught:
        parse_lab(text)
    return str(caught.value)


def line_of(text, part):
    return text[: text.index(part)].count("\n") + 1


@pytest.mark.parametrize("path", sorted(SAMPLE.parent.glob("*.yaml")), ids=lambda path: path.name)
def test_a_lab_comes_back_the_same_and_fits_the_schema(path):
    lab = load_lab(path)
    assert parse_lab(dump_lab(lab)) == lab
    VALIDATOR.validate(as_data(path.read_text()))
    VALIDATOR.validate(as_data(dump_lab(lab)))


@pytest.mark.parametrize("topic", TOPICS)
def test_a_composed_lab_comes_back_the_same_and_fits_the_schema(topic):
    lab = composed(topic)
    text = dump_lab(lab)
    assert parse_lab(text) == lab
    VALIDATOR.validate(as_data(text))


def test_a_dumped_file_reads_as_if_typed():
    lab = load_lab(SAMPLE).model_copy(update={"scenario": "word " * 40 + "end"})
    text = dump_lab(lab)
    assert text.startswith("version: 1\ntitle: Two offices\nminutes: 15\ntopics: [ipv4-addressing, static-routing]\n")
    assert "scenario: >-\n  word word" in text
    assert "    - {name: PC2, kind: host, services: [80]}\n" in text
    assert "    - R1 Gi0/0 -- R2 Gi0/0\n" in text
    assert "  R1: |\n    hostname R1\n    interface GigabitEthernet0/1\n     ip address" in text
    assert "      - {type: ping, device: PC1, to: PC2, via: [R1, R2]}\n" in text
    assert yaml.safe_load(dump_topology(lab.topology)) == yaml.safe_load(text)["topology"]


def test_an_awkward_title_name_and_banner_survive():
    banner = [" starts with a space", "banner motd \x03", "ends with one ", "\x0c\x1b[1m\u2028", "\x03", ""]
    for lines in (banner, banner[:1], [banner[0], "x"]):
        lab = one_router("NO", title='Lab: "NAT" #2 é', configs={"NO": lines})
        assert parse_lab(dump_lab(lab)) == lab
        assert yaml.safe_load(dump_lab(lab))["topology"]["devices"][0]["name"] == "NO"


AWKWARD = st.lists(
    st.sampled_from([" ", "\n", "\t", ": ", " #", "- ", "null", "~", "'", "x" * 60, "<<"]) | st.text(max_size=3)
).map("".join)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(AWKWARD)
def test_any_text_survives(text):
    lines = text.replace("\r", "").split("\n")
    device = {"name": "R1", "kind": "router", "position": [1.5, -2], "credentials": {"password": text}}
    lab = one_router(scenario=text, mistakes=[text], configs={"R1": lines}, topology={"devices": [device]})
    assert parse_lab(dump_lab(lab)) == lab


@pytest.mark.parametrize("typed", ["NO", "on", "true", "1:30", "0123", "0x1F", "1.10", "1e3", "2024-01-02", "="])
def test_what_was_typed_is_what_is_read(typed):
    lab = parse_lab(SMALLEST + f"scenario: {typed}\nconfigs:\n  R1: {typed}\n")
    assert (lab.scenario, lab.configs["R1"]) == (typed, [typed])


@pytest.mark.parametrize("area", ["256", "0.0.1.0"])
def test_an_ospf_area_is_a_number_or_dotted(area):
    text = f"{SMALLEST}baseline: [{{type: ospf-interface, device: R1, interface: Gi0/0, area: {area}}}]"

    assert parse_lab(text).baseline[0].area == 256
    assert VALIDATOR.is_valid(as_data(text))


def test_only_a_composed_lab_says_that_the_built_in_designer_made_it():
    assert parse_lab(SMALLEST).made_by == "an unnamed author"
    assert "made_by: built-in" in dump_lab(composed("rip"))


def test_a_leading_zero_is_not_octal():
    assert parse_lab(SMALLEST + "minutes: 030").minutes == 30


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_is_the_same_lab(tmp_path, encoding):
    (tmp_path / "lab.yaml").write_text(TEXT, encoding=encoding, newline="\r\n")
    assert load_lab(tmp_path / "lab.yaml") == load_lab(SAMPLE)


def test_anchors_merges_and_blank_keys_work():
    lab = parse_lab("title: T\nmistakes:\ntopology:\n  devices: [&r {name: R1, kind: router}, {<<: *r, name: R2}]")
    assert [(device.name, device.kind) for device in lab.topology.devices] == [("R1", "router"), ("R2", "router")]


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("minutes: 15", "minutes: 1:30", "minutes: expected a whole number, not '1:30'"),
        ("minutes: 15", "minuts: 15", "did you mean minutes?"),
        ("minutes: 15", "title: Again", "title is given twice; the first is on line 2"),
        ("minutes: 15", "\tminutes: 15", "indent with spaces"),
        ("title: Two offices", "title: Lab: NAT", "put quotes around text"),
        ("title: Two offices", "title: !important lab", "as a tag"),
        ("title: Two offices", "title: \x03", "control characters"),
        ("level: beginner", "level: expert", "'expert' should be 'beginner'"),
        ("version: 1", "version: 2", "newer than this Vector Labs"),
        ("- Bring up a link between", "- Step one: bring up a link between", "put quotes around text"),
        ("R1 Gi0/0 -- R2 Gi0/0", "R1 Gi0/0 - R2 Gi0/0", "is not a link"),
        ("R2 Gi0/1 -- PC2 eth0", "R9 g0/1 -- PC2 eth0", "R9, which is not a device"),
        ("R2 Gi0/1 -- PC2 eth0", "R2 g0/0 -- PC2 eth0", "R2 Gi0/0 has 2 cables"),
        ("{name: SW1, kind", "{name:  R1, kind", "two devices are named R1"),
        ("  PC2: |", "  PC9: |", "configs names PC9"),
        ("services: [80]", "position: [nan, 0]", "position[0]: expected a number, not 'nan'"),
        ("services: [80]", "spare_ports: [Gi0/1]", "PC2 Gi0/1: a host's ports are eth0"),
        ("{name: SW1, kind", "{name: SW1, spare_ports: [Vlan5], kind", "SW1 Vl5 is not a port that takes a cable"),
        ("R2 Gi0/1 -- PC2 eth0", "R2 Gi0/1 -- PC1 eth00", "PC1 eth0 has 2 cables"),
        ("minutes: 15", f"minutes: {2**63}", "should be less than"),
        ("id: routes", "id:  link", "two tasks have the id link"),
        ("via: [R1, R2]", "via: [R1, R7]", "task routes names R7"),
        ("via: [R1, R2]", "cut: R1 g0/3 -- R2 g0/3", "which is not a link"),
        ("type: connect", "type: conect", "'conect' is not a type of check"),
        ("to: PC2, port: 80", "to: PC2 ", "port is missing"),
        ("to: 10.0.12.2}", "to: 10.0.12.300}", "'10.0.12.300' is not a valid address"),
        ("R2, interface: Gi0/0", "R2, interface: Zz0/0", "checks[1].interface: 'Zz0/0' is not an interface name"),
    ],
)
def test_a_mistake_gets_its_line_and_reason(old, new, reason):
    first, *_ = refusal(TEXT.replace(old, new)).splitlines()
    assert first.startswith(f"line {line_of(TEXT, old)}: ")
    assert reason in first


def test_mistakes_are_reported_together_in_order():
    text = TEXT.replace("port: 80", "port: www").replace("minutes: 15", "level: x").replace("kind: router", "kind: r")
    with pytest.raises(LabFileError) as caught:
        parse_lab(text)
    assert [mistake.line for mistake in caught.value.mistakes] == [4, 15, 16, line_of(TEXT, "port: 80")]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "empty"),
        ("hostname R1", "not a lab file"),
        (SMALLEST + "---\n" + SMALLEST, "line 5: a second YAML document"),
        ("a: &a [*a]", "repeats nothing"),
        ("a: " + "[" * 100_000, "VECTOR_MAX_LAB_FILE_DEPTH"),
        ("#" * (5 * 2**20 + 1), "VECTOR_MAX_LAB_FILE_BYTES"),
        (f"a: &a {'x' * 2**20}\nb: [{'*a, ' * 9}]", "VECTOR_MAX_LAB_FILE_BYTES"),
        ("a0: &a0 [0]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)), "FILE_VALUES"),
        (f"topology: {{devices: [{'x, ' * 61}]}}", "61 devices are more than the limit of 60 devices"),
    ],
    ids=lambda value: value[:24],
)
def test_what_is_not_a_lab_or_is_too_large_is_refused(text, reason):
    assert reason in refusal(text)


def test_a_device_has_at_most_128_ports():
    def with_ports(count):
        return SMALLEST.replace("router", f"router, spare_ports: {[f'Gi{number}' for number in range(count)]}")

    assert len(parse_lab(with_ports(128)).topology.ports("R1")) == 128
    assert refusal(with_ports(129)) == "line 3: R1 has 129 ports, and a device can have 128"


def test_a_limit_is_a_setting(monkeypatch):
    monkeypatch.setenv("VECTOR_MAX_DEVICES", "4")
    assert "5 devices are more than the limit of 4 devices (VECTOR_MAX_DEVICES)" in refusal(TEXT)


def test_an_unreadable_file_is_named(tmp_path):
    with pytest.raises(LabFileError, match=r"lab\.yaml: cannot be read: No such file"):
        load_lab(tmp_path / "lab.yaml")
    (tmp_path / "lab.yaml").write_bytes("version: 1\ntitle: café lab".encode("latin-1"))
    with pytest.raises(LabFileError, match=r"lab\.yaml, line 2: .*UTF-8"):
        load_lab(tmp_path / "lab.yaml")


def test_the_published_schema_is_current():
    assert lab_schema() == SCHEMA, "run: python -m vector_app.network.lab.schema > docs/lab.schema.json"
    VALIDATOR.check_schema(SCHEMA)


@pytest.mark.parametrize(("old", "new"), [("type: connect, ", ""), ("minutes", "minuts"), (" -- ", " - ")])
def test_the_schema_rejects_a_broken_file(old, new):
    with pytest.raises(jsonschema.ValidationError):
        VALIDATOR.validate(as_data(TEXT.replace(old, new)))


def test_the_example_in_the_manual_is_a_lab():
    example = (ROOT / "docs/lab-file.md").read_text().split("```yaml\n")[1].split("```")[0]
    assert parse_lab(example).tasks
