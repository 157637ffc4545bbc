import json
from textwrap import dedent

import pytest

from vector_app.network.formats.importing import read_lab


@pytest.fixture
def cml(tmp_path):
    """Imports a CML file of unconnected nodes, each given as `label=(definition, configuration)`."""

    def read(notes="", **nodes):
        listed = [
            {
                "id": f"n{index}",
                "label": label,
                "node_definition": definition,
                "configuration": dedent(config) if isinstance(config, str) else config,
                "interfaces": [{"id": f"i{slot}", "slot": slot} for slot in range(4)],
            }
            for index, (label, (definition, config)) in enumerate(nodes.items())
        ]
        path = tmp_path / "lab.yaml"
        path.write_text(json.dumps({"lab": {"notes": notes}, "nodes": listed, "links": []}))
        return read_lab(path)

    return read


@pytest.fixture
def frr(tmp_path):
    """Imports an FRR config, on a router with two links."""

    def read(config):
        (tmp_path / "frr.conf").write_text(dedent(config))
        nodes = {"r1": {"kind": "linux", "binds": ["frr.conf:/etc/frr/frr.conf"]}, "sw": {"kind": "bridge"}}
        links = [{"endpoints": [f"r1:eth{number}", f"sw:eth{number}"]} for number in (1, 2)]
        path = tmp_path / "lab.clab.yml"
        path.write_text(json.dumps({"name": "lab", "topology": {"nodes": nodes, "links": links}}))
        return read_lab(path)

    return read
