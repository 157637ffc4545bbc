"""Django, for the commands that need it. They import it late, because most never do."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager

from vector_app.cli.exits import BadInput
from vector_app.cli.startup import importing

SETTINGS = "internal_apps.settings"


def set_up_django(settings: str = SETTINGS) -> None:
    import django

    os.environ["DJANGO_SETTINGS_MODULE"] = settings
    with _blaming_settings(), importing():
        django.setup()


def open_database(settings: str = SETTINGS) -> None:
    from django.core.management import call_command

    set_up_django(settings)
    with _blaming_settings():
        call_command("migrate", verbosity=0)
    from vector_app.services.search import catalog_service

    catalog_service.ensure_sample()


@contextmanager
def using_services() -> Iterator[None]:
    """Opens the database. What a service then refuses is the command's bad input."""
    open_database()
    from vector_app.services.errors import Refused

    try:
        yield
    except Refused as refusal:
        raise BadInput(str(refusal)) from refusal


def join_site() -> None:
    """For one of a site's processes. It never migrates, because several start at once."""
    set_up_django()
    from django.conf import settings
    from django.db import connection
    from django.db.migrations.executor import MigrationExecutor

    if not os.environ.get("REDIS_URL") and not settings.PRIVATE_REDIS_SOCKET.exists():
        raise BadInput("Set REDIS_URL to the site's Redis. Only `vector-labs up` starts one of its own.")
    with _blaming_settings(), closing(connection):
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            raise BadInput("The database is new, or from an older version. Run `vector-labs migrate` first.")


@contextmanager
def _blaming_settings() -> Iterator[None]:
    from django.core.exceptions import ImproperlyConfigured
    from django.db import OperationalError

    try:
        yield
    except (ImproperlyConfigured, OperationalError, ValueError) as error:
        raise BadInput(f"Check the settings in the environment: {error}") from error
