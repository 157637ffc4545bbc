"""Times `vector-labs generate` on each English request of a file, beside munet's start of a ring of 4 routers."""

import sys
from pathlib import Path
from statistics import median

import click

from benchmarks import ours, peer, ring
from vector_app.evaluation.requests import read_requests
from vector_app.network.lab.spec import TopicId

MEDIAN_RATIO, SLOWEST_SECONDS = 4, 60
MUNET_EVERY = 8
"""munet is timed between the requests, so that a change in the machine's load falls on both sides."""


@click.command(help=__doc__)
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--munet", required=True, type=click.Path(exists=True, resolve_path=True), help="The munet program.")
def main(file: Path, munet: str) -> None:
    supported = [
        request
        for request in read_requests(file)
        if request.in_english and request.topics and set(request.topics) <= set(TopicId)
    ]
    mine, theirs = [], []
    for number, request in enumerate(supported):
        if number % MUNET_EVERY == 0:
            theirs.append(peer.start_munet(munet, ring.NETWORK_TYPES[0]).seconds)
        mine.append(ours.generate(request.prompt))
        click.echo(f"{mine[-1]:5.1f} s  {request.id or ''} {request.prompt[:90]}", err=True)
    ratio = median(mine) / median(theirs)
    click.echo(f"{len(mine)} requests proven. munet: {median(theirs):.2f} s, the median of {len(theirs)}")
    click.echo(f"Median: {median(mine):.2f} s, {ratio:.2f} times munet (target: at most {MEDIAN_RATIO})")
    click.echo(f"Slowest: {max(mine):.1f} s (target: under {SLOWEST_SECONDS})")
    sys.exit(ratio > MEDIAN_RATIO or max(mine) >= SLOWEST_SECONDS)


if __name__ == "__main__":
    main()
