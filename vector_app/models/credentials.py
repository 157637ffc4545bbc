"""API tokens and browsers' logins. Only their hashes are stored, so a copy of the database lets nobody in."""

import secrets

from django.conf import settings
from django.contrib.sessions.base_session import AbstractBaseSession
from django.db import models

from vector_app.models.secret_fields import HashedField


def new_token() -> str:
    return secrets.token_hex(20)


class Token(models.Model):
    """`key` is the token itself only on the object that was just made."""

    key = HashedField(max_length=64, unique=True, default=new_token, editable=False)
    user = models.OneToOneField(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="auth_token")
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        verbose_name = "API token"

    def __str__(self) -> str:
        return self.key


class Login(AbstractBaseSession):
    session_key = HashedField(max_length=64, primary_key=True)
