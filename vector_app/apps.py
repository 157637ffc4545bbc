from importlib import import_module

from django.apps import AppConfig


class VectorAppConfig(AppConfig):
    name = "vector_app"
    verbose_name = "Vector Labs"

    def ready(self) -> None:
        # Here rather than in internal_apps/__init__.py, which commands that need no Django import too.
        import_module("internal_apps.celery")
        # Its collections listen for deletions, which any process may make.
        import_module("vector_app.services.search.indexing")
