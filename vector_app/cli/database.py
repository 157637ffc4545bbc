"""Django, for the commands that need it. They import it late, because most never do."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from vector_app.cli.exits import BadInput

SETTINGS = "internal_apps.settings"


def set_up_django(settings: str = SETTINGS) -> None:
    import django

    os.environ["DJANGO_SETTINGS_MODULE"] = settings
    with _blaming_settings():
        django.setup()


def open_database(settings: str = SETTINGS) -> None:
    from django.core.management import call_command

    set_up_django(settings)
    with _blaming_settings():
        call_command("migrate", verbosity=0)
    from vector_app.services import catalog_service

    catalog_service.ensure_sample()


@contextmanager
def _blaming_settings() -> Iterator[None]:
    from django.core.exceptions import ImproperlyConfigured
    from django.db import OperationalError

    try:
        yield
    except (ImproperlyConfigured, OperationalError, ValueError) as error:
        raise BadInput(f"Check the settings in the environment: {error}") from error
