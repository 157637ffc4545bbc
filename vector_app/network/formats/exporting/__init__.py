"""A lab in other tools' formats, and as handouts."""

from collections.abc import Callable
from typing import NamedTuple

from vector_app.network.formats.exporting.cml import as_cml
from vector_app.network.formats.exporting.configs import as_configs
from vector_app.network.formats.exporting.containerlab import as_frr, as_iol
from vector_app.network.formats.exporting.export import CannotExport, Export, MissingLibrary
from vector_app.network.formats.exporting.handouts import as_html, as_pdf
from vector_app.network.formats.exporting.netlab import as_netlab
from vector_app.network.lab.file import dump_lab
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Proof

__all__ = ["FORMATS", "CannotExport", "Export", "MissingLibrary"]


class Format(NamedTuple):
    label: str
    write: Callable[[Lab, Proof | None], Export]
    """Only handouts use the proof, for their sample output."""


FORMATS = {
    "lab": Format("Lab file", lambda lab, _: Export({"lab.yaml": dump_lab(lab)})),
    "cml": Format("Cisco Modeling Labs", lambda lab, _: as_cml(lab)),
    "containerlab": Format("containerlab with FRR", lambda lab, _: as_frr(lab)),
    "containerlab-iol": Format("containerlab with Cisco IOL", lambda lab, _: as_iol(lab)),
    "netlab": Format("netlab", lambda lab, _: as_netlab(lab)),
    "configs": Format("Paste-ready configs", lambda lab, _: as_configs(lab)),
    "html": Format("Handouts as HTML", as_html),
    "pdf": Format("Handouts as PDF", as_pdf),
}
