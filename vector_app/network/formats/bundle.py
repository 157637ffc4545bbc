"""The folder that `generate` leaves."""

import json
from collections.abc import Iterable
from pathlib import Path

from vector_app.network.blueprint.requirements import Requirement
from vector_app.network.formats.diagram import render_svg
from vector_app.network.formats.guide import render_guide, render_solution
from vector_app.network.ios.offline import initial_configs, solved_configs
from vector_app.network.lab.file import dump_lab
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Proof

STARTING, SOLVED = "configs", "configs/solved"
CONFIG_LIST = "configs/.written"
"""The configs that the last run wrote. Only these are ever removed, so a person's own files are safe."""


def write_bundle(lab: Lab, proof: Proof, directory: Path, requirements: Iterable[Requirement] = ()) -> None:
    """Everything is rendered before the first file is touched."""
    configs = {
        f"{folder}/{device}.cfg": "".join(f"{line}\n" for line in lines)
        for folder, devices in ((STARTING, initial_configs(lab)), (SOLVED, solved_configs(lab)))
        for device, lines in devices.items()
    }
    rows = [row.model_dump(mode="json") for row in requirements]
    files = {
        "lab.yaml": dump_lab(lab),
        "guide.md": render_guide(lab, proof),
        "solution.md": render_solution(lab, proof),
        "topology.svg": render_svg(lab),
        "proof.json": proof.model_dump_json(indent=2) + "\n",
        "request.json": json.dumps({"requirements": rows}, indent=2, ensure_ascii=False) + "\n",
        CONFIG_LIST: "".join(f"{name}\n" for name in configs),
        **configs,
    }
    (directory / SOLVED).mkdir(parents=True, exist_ok=True)
    _remove_earlier_configs(directory)
    for name, text in files.items():
        (directory / name).write_text(text, encoding="utf-8")


def _remove_earlier_configs(directory: Path) -> None:
    if not (directory / CONFIG_LIST).is_file():
        return
    written = (directory / CONFIG_LIST).read_text(encoding="utf-8").splitlines()
    for folder in (STARTING, SOLVED):
        for path in (directory / folder).glob("*.cfg"):
            if f"{folder}/{path.name}" in written:
                path.unlink()
