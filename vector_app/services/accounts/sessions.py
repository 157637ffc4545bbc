"""The SESSION_ENGINE: Django's own, on a table that holds no cookie."""

from django.contrib.sessions.backends import db

from vector_app.models import Login


class SessionStore(db.SessionStore):
    @classmethod
    def get_model_class(cls) -> type[Login]:
        return Login
