"""`vector-labs catalog import`, `map`, `list` and `delete`."""

from collections.abc import Callable
from pathlib import PurePath
from typing import IO, TYPE_CHECKING, Any

import click

from vector_app.cli.database import using_services
from vector_app.cli.exits import BadInput
from vector_app.cli.printable import printable
from vector_app.formation.catalogs.table import Options

if TYPE_CHECKING:
    from vector_app.models import Catalog


def _as_mapping(context: click.Context, option: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    if wrong := [pair for pair in pairs if "=" not in pair]:
        raise click.BadParameter(f"{wrong[0]!r} is not FIELD=COLUMN, as in price=Cost.")
    return {field.strip().lower(): header for field, header in (pair.split("=", 1) for pair in pairs)}


def _with_choices(command: Callable[..., None]) -> Callable[..., None]:
    options = [
        click.option(
            "--map",
            "mapping",
            multiple=True,
            metavar="FIELD=COLUMN",
            callback=_as_mapping,
            help="Give a product field its column, or none with FIELD=. May be repeated.",
        ),
        click.option(
            "--decimal", type=click.Choice(["point", "comma"]), help="The decimal mark of a number like 1,299."
        ),
        click.option("--currency", help="For prices that name none, such as USD."),
        click.option("--encoding", help="Of text that is not UTF-8, such as windows-1251."),
        click.option("--sheet", help="The workbook's sheet."),
    ]
    for option in reversed(options):
        command = option(command)
    return command


@click.command("import")
@click.argument("file", type=click.File("rb"))
@click.option("--name", help="The file's name, when left out. A catalogue of that name is replaced.")
@_with_choices
def import_file(file: IO[bytes], name: str | None, **choices: Any) -> None:
    """Load a CSV, XLSX or JSON file, for everyone to search."""
    with using_services():
        from vector_app.services.search import catalog_service

        path = PurePath(click.format_filename(file.name))
        name = path.stem if name is None else name
        _show(catalog_service.import_file(file, path.name, name, options=Options(**_given(choices)), is_shared=True))


@click.command("map")
@click.argument("name")
@_with_choices
def map_columns(name: str, **choices: Any) -> None:
    """Show how a catalogue's columns were read, or correct that."""
    with using_services():
        from vector_app.services.search import catalog_service

        _show(catalog_service.correct(_named(name), **given) if (given := _given(choices)) else _named(name))


@click.command("list")
def list_catalogs() -> None:
    """List the catalogues that everyone shares."""
    with using_services():
        from vector_app.services.accounts import ownership
        from vector_app.services.search import catalog_service

        for catalog in catalog_service.visible_to(ownership.NOBODY):
            click.echo(_heading(catalog))


@click.command("delete")
@click.argument("name")
def delete_catalog(name: str) -> None:
    """Delete a shared catalogue."""
    with using_services():
        from vector_app.services.search import catalog_service

        catalog_service.delete(catalog := _named(name))
        click.echo(f"Deleted {catalog.name}.")


def _given(choices: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in choices.items() if value}


def _named(name: str) -> "Catalog":
    from vector_app.services.search import catalog_service

    if not (catalog := catalog_service.named(name, owner=None)):
        raise BadInput(f"There is no catalogue named {name!r}. `vector-labs catalog list` shows them.")
    return catalog


def _heading(catalog: "Catalog") -> str:
    return f"{catalog.name}: {catalog.count:,} product{'s' * (catalog.count != 1)} from {printable(catalog.file_name)}"


def _show(catalog: "Catalog") -> None:
    rows = [("Column", "Used as", "First value")]
    for column in catalog.columns:
        use = column["key"] if column["key"] in catalog.mapping else f"other: {column['key']} ({column['type']})"
        rows.append((printable(column["header"]), use, printable(column["example"][:40])))
    first, second = (max(len(row[place]) for row in rows) for place in (0, 1))
    click.echo(_heading(catalog))
    for header, use, example in rows:
        click.echo(f"  {header:{first}}  {use:{second}}  {example}".rstrip())
    for note in catalog.notes:
        click.echo(f"Note: {note}")
