"""`vector-labs catalog search`: the whole pipeline, in this process."""

import json
from collections.abc import Iterator

import click

from vector_app.cli.database import using_services
from vector_app.cli.exits import BadInput
from vector_app.cli.printable import printable
from vector_app.formation.types import Atom, AtomType, FormationWithData, Widget
from vector_app.network import limits


@click.command()
@click.argument("text")
@click.option("--name", default="", help="The one catalogue to search.")
@click.option("--json", "as_json", is_flag=True, help="Print the pipeline route's whole reply.")
def search(text: str, name: str, as_json: bool) -> None:
    """Search for TEXT, in plain words, and show the widgets."""
    if not 0 < len(text.strip()) <= limits.MESSAGE_CHARS.value:
        raise BadInput(f"TEXT must have 1 to {limits.MESSAGE_CHARS.value:,} characters.")
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise BadInput("TEXT is not valid UTF-8.") from error
    with using_services():
        from vector_app.services.accounts import ownership
        from vector_app.services.formations import queries

        formation = queries.query(ownership.NOBODY, text.strip(), catalog=name, in_process=True)
    reply = queries.reply(formation)
    for line in [*reply["notices"], *reply["messages"]]:
        click.echo(line, err=True)
    if as_json:
        click.echo(json.dumps(reply, indent=2, ensure_ascii=False))
    elif formation.result:
        result = FormationWithData.model_validate(formation.result)
        for line in _lines([*filter(None, [result.meta.summary]), *result.widgets]):
            click.echo(printable(line))
    if formation.error:
        raise click.ClickException(formation.error)


def _lines(widgets: list[Widget]) -> Iterator[str]:
    for widget in widgets:
        atoms = [atom for atom in widget.atoms if atom.type not in (AtomType.IMAGE, AtomType.BUTTON)]
        if atoms:
            yield str(atoms[0].value)
            yield from (f"  {atom.meta['label']}: {_shown(atom)}" for atom in atoms[1:])
            yield ""
        yield from _lines(widget.children)


def _shown(atom: Atom) -> str:
    if "currency" in atom.meta:
        return f"{atom.value:,.2f} {atom.meta['currency'] or ''}".strip()
    return str(atom.value)
