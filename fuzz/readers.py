"""What the fuzzers of lab files share: their seeds, what must hold of any file, and the loop. No lab is started."""

import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random
from typing import Any
from xml.etree import ElementTree
from zlib import crc32

import atheris

from fuzz.mutation import Mutator, as_tree, as_yaml

# Only the readers are traced. What they share with the writers is imported between them, and runs at full speed.
with atheris.instrument_imports(include=["vector_app"]):
    from vector_app.network.lab.file import LabFileError, dump_lab, parse_lab

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.statements import state
from vector_app.network.formats.diagram import render_svg
from vector_app.network.formats.exporting import FORMATS, CannotExport
from vector_app.network.formats.guide import render_guide
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.spec import Kind
from vector_app.network.topics import TOPICS, compose

with atheris.instrument_imports(include=["vector_app"]):
    from vector_app.network.formats.archive import read_upload
    from vector_app.network.formats.importing import cml, containerlab  # noqa: F401

EXPORTS = [each for name, each in FORMATS.items() if name not in ("lab", "pdf")]
"""A PDF is the HTML handout, typeset by a library."""
FLAGS = ["-max_len=100000", "-len_control=0", "-timeout=10", "-print_final_stats=1"]


def own_labs() -> Iterator[Lab]:
    for number, topic in enumerate(TOPICS):
        kind = Kind.BUILD if number % 4 else Kind.TROUBLESHOOT
        stated = [state("lab.topic", "taught", item=topic), state("lab.kind", kind)]
        yield compose(Blueprint(stated=stated), seed=number % 2).lab


def check_upload(name: str, content: bytes) -> None:
    """A file is refused with a reason, or is a lab that can be saved, shown and exported."""
    try:
        imported = read_upload(name, content)
    except LabFileError as refusal:
        assert str(refusal).encode()
        return
    lab = imported.lab
    assert parse_lab(dump_lab(lab)) == lab
    assert lab.model_validate_json(lab.model_dump_json()) == lab
    assert (render_guide(lab, None) + str(imported.report)).encode()
    ElementTree.fromstring(render_svg(lab))
    # Each file tries one format, since all of them would take ten times as long as the rest.
    with suppress(CannotExport):
        EXPORTS[crc32(content) % len(EXPORTS)].write(lab, None).zipped("lab")


def run(check: Callable[[bytes], None], seeds: list[Any], extra_lines: str = "") -> None:
    """A seed is the tree of a YAML file, or the bytes of any other."""
    mutator = Mutator(seeds, extra_lines.strip("\n").splitlines())
    sources = [seed if isinstance(seed, bytes) else as_yaml(seed) for seed in seeds]

    def mutate(source: bytes, longest: int, seed: int) -> bytes:
        random = Random(seed)
        if len(source) < 10 or random.random() < 0.2:
            source = random.choice(sources)
        if random.random() < 0.9 and (tree := as_tree(source)):
            return mutator.mutated(tree, seed)[:longest]
        return bytes(atheris.Mutate(source, min(len(source) + 100, longest)))

    atheris.Setup([sys.argv[0], *FLAGS, *sys.argv[1:]], check, custom_mutator=mutate)
    atheris.Fuzz()
