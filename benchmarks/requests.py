"""Times `vector-labs generate` on each English request of a file, beside munet's start of a ring of 4 routers."""

from pathlib import Path
from statistics import median

import click

from benchmarks import peer
from benchmarks.generation import seconds_to_prove
from benchmarks.report import Figure, at_most, conclude, spread
from vector_app.evaluation.requests import read_requests
from vector_app.network.topics import TOPICS

MEDIAN_RATIO, SLOWEST_SECONDS = 4, 60
MUNET_EVERY = 8
"""munet is timed between the requests, so that a change in the machine's load falls on both sides."""


@click.command(help=__doc__)
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@peer.munet_option
def main(file: Path, munet: str) -> None:
    supported = [
        request
        for request in read_requests(file)
        if request.in_english and request.topics and set(request.topics) <= set(TOPICS)
    ]
    mine, theirs = [], []
    for number, request in enumerate(supported):
        if number % MUNET_EVERY == 0:
            theirs.append(peer.start_munet(munet).seconds)
        mine.append(seconds_to_prove(request.prompt))
        click.echo(f"{mine[-1]:5.1f} s  {request.id or ''} {request.prompt[:90]}", err=True)
    conclude(
        Figure(f"Prompt to proven lab, on {len(mine)} requests", spread(mine, "s")),
        Figure(f"munet's ring, {len(theirs)} times", spread(theirs, "s")),
        at_most("The median", median(mine) / median(theirs), MEDIAN_RATIO, "times munet", 2),
        at_most("The slowest", max(mine), SLOWEST_SECONDS, "s", 1),
    )


if __name__ == "__main__":
    main()
