"""containerlab and netlab, judged by containerlab's schema, FRR's config check and `netlab create`."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import jinja2
import jsonschema
import pytest
import regex
import yaml

from tests.bench import composed
from vector_app.network.formats.exporting.containerlab import as_frr, as_iol
from vector_app.network.formats.exporting.netlab import as_netlab


@pytest.fixture(scope="module")
def frr_exports(topics, awkward):
    return {name: as_frr(lab) for name, lab in (topics | {"awkward": awkward}).items()}


def pattern(validator, wanted, instance, schema):
    if isinstance(instance, str) and not regex.search(wanted, instance):
        yield jsonschema.ValidationError(f"{instance!r} does not match {wanted}")


def test_containerlabs_schema_accepts_the_topologies(frr_exports, topics, awkward, shared_data):
    schema = json.loads((shared_data / "containerlab/schemas/clab.schema.json").read_text())
    validator = jsonschema.validators.extend(jsonschema.Draft7Validator, {"pattern": pattern})(schema)

    assert not validator.is_valid({"name": "a", "topology": {"nodes": {"R1": {"knd": "linux"}}}})
    for export in [*frr_exports.values(), as_iol(awkward), as_iol(topics["inter-vlan"])]:
        validator.validate(yaml.load(export.files["solved.clab.yml"], yaml.CSafeLoader))


def test_frr_accepts_every_topics_configs(frr_exports, tmp_path, require):
    vtysh = require(shutil.which("vtysh"), "FRR's vtysh")

    def complaints(text):
        (tmp_path / "frr.conf").write_text(text)
        (tmp_path / "vtysh.conf").touch()
        command = [vtysh, "--config_dir", tmp_path, "--dryrun", "--inputfile", tmp_path / "frr.conf"]
        done = subprocess.run(command, capture_output=True, text=True)
        return done.returncode, done.stdout + done.stderr

    configs = [text for each in frr_exports.values() for name, text in each.files.items() if name.endswith("frr.conf")]
    assert complaints("router ospf\n network 10.0.0.0 0.0.0.255 area 0\n")[0]
    assert complaints("".join(dict.fromkeys(configs))) == (0, "")
    assert not re.search(r"Gi\d|Gigabit", "".join(configs))


@pytest.mark.parametrize(
    ("topic", "file", "check"),
    [
        ("nat", "lab.nft", "nft --check --file"),
        ("acl-extended", "lab.nft", "nft --check --file"),
        ("dhcp", "dnsmasq.conf", "dnsmasq --test -C"),
    ],
)
def test_nftables_and_dnsmasq_accept_their_files(topic, file, check, frr_exports, unpack, emulator):
    path = next(unpack(frr_exports[topic]).glob(f"solved/*/{file}"))
    environment = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin"}
    subprocess.run(["unshare", "--map-root-user", "--net", *check.split(), path], env=environment, check=True)


def test_frr_gets_real_timers_and_the_containers_port_names(frr_exports):
    files = frr_exports["ospf"].files
    assert re.search(r"interface eth1\n( .*\n)* ip ospf area 0\n", files["solved/R1/frr.conf"])
    assert "minimal" not in files["solved/R1/frr.conf"]
    assert "router ospf" not in files["starting/R1/frr.conf"]
    assert "ospfd=yes" in files["starting/R1/daemons"]
    assert "Gi0/" not in files["guide.md"] + files["topology.svg"]
    assert any(re.search(r'oifname "eth\d"', text) for text in frr_exports["nat"].files.values())


def test_what_frr_cannot_express_is_named_and_typed_text_stays_text(frr_exports):
    export = frr_exports["awkward"]

    assert "NO: not expressed: banners." in export.limits
    assert "NO: not expressed: banners." in export.files["README.md"]
    assert " description _(reboot) _ to SW1 eth6\n" in export.files["starting/NO/frr.conf"]
    assert "reboot" not in export.files["starting.clab.yml"]
    assert any("port security" in limit for limit in frr_exports["port-security"].limits)


def test_iol_ports_are_renamed_alike_and_keep_their_state(awkward):
    files = as_iol(awkward).files
    links = [link["endpoints"][0] for link in yaml.safe_load(files["starting.clab.yml"])["topology"]["links"]]
    states = re.findall(r"interface (\S+)\n(?: .*\n)*? ((?:no )?shutdown)", files["starting/NO.partial.cfg"])

    assert links == ["NO:Ethernet0/1", "NO:Ethernet0/2", "NO:Ethernet0/3", "NO:Ethernet1/0"]
    assert states == [
        ("Ethernet0/1", "no shutdown"),
        ("Ethernet0/2", "no shutdown"),
        ("Ethernet0/3", "shutdown"),
        ("Ethernet1/0", "no shutdown"),
    ]
    assert "Cable Et1/0 of NO" in files["guide.md"]
    assert '{{"{{"}} 7 * 7 }}' in files["starting/NO.partial.cfg"]
    assert not any("Gi0/" in text or "GigabitEthernet" in text for name, text in files.items() if name != "README.md")


def test_a_ticket_keeps_its_faults_at_the_start():
    files = as_iol(composed("static-routing", kind="troubleshoot")).files
    names = [name for name in files if name.startswith("starting/")]

    assert any(files[name] != files[name.replace("starting", "solved")] for name in names)


def test_netlab_creates_the_lab_on_the_ports_that_its_configs_name(awkward, unpack, require):
    netlab = require(shutil.which("netlab", path=Path(sys.executable).parent), "netlab")
    folder = unpack(as_netlab(awkward))
    # It counts its own use in the home folder.
    done = subprocess.run(
        [netlab, "create"], cwd=folder, env={"HOME": str(folder), "PATH": ""}, capture_output=True, text=True
    )

    assert done.returncode == 0, done.stdout + done.stderr
    links = [set(link["endpoints"]) for link in yaml.safe_load((folder / "clab.yml").read_text())["topology"]["links"]]
    assert links == [
        set(link["endpoints"])
        for link in yaml.safe_load(as_iol(awkward).files["starting.clab.yml"])["topology"]["links"]
    ]
    assert "  Keep out: {{ 7 * 7 }} #1" in jinja2.Template((folder / "starting/NO.j2").read_text()).render()
