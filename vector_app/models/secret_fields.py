"""Columns from which a secret cannot be read: hashed where it is only compared, and encrypted where it is needed."""

import base64
import hashlib
import json
from typing import Any

from cryptography.fernet import Fernet, InvalidToken, MultiFernet
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from django.conf import settings
from django.db import models

PURPOSE = b"vector-labs: secrets in the database"


class Digest(str):
    """What a `HashedField` gives back. It is not hashed again."""


def digest_of(secret: str) -> Digest:
    """The secrets are long and random, so they need no salt, and no key that could be lost."""
    return Digest(hashlib.sha256(secret.encode()).hexdigest())


def encrypt(text: str) -> str:
    return _cipher().encrypt(text.encode()).decode()


def decrypt(token: str) -> str:
    """Empty if none of the site's keys opens it."""
    try:
        return _cipher().decrypt(token).decode()
    except InvalidToken:
        return ""


def _cipher() -> MultiFernet:
    ciphers = []
    for secret_key in (settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS):
        key = HKDF(SHA256(), length=32, salt=None, info=PURPOSE).derive(secret_key.encode())
        ciphers.append(Fernet(base64.urlsafe_b64encode(key)))
    return MultiFernet(ciphers)


class HashedField(models.CharField[str, str]):
    """It is written and looked up by the secret."""

    def get_prep_value(self, value: str | None) -> str | None:
        return None if value is None else str.__str__(value if isinstance(value, Digest) else digest_of(value))

    def from_db_value(self, value: str, *_: Any) -> Digest:
        return Digest(value)


class EncryptedTextField(models.TextField[str, str]):
    def get_prep_value(self, value: str) -> str:
        return encrypt(value)

    def from_db_value(self, value: str, *_: Any) -> str:
        return decrypt(value)


class EncryptedPairsField(models.JSONField[dict[str, str], dict[str, str]]):
    """An object, which is stored as one encrypted JSON string."""

    def get_prep_value(self, value: dict[str, str]) -> str:
        return encrypt(json.dumps(value))

    def from_db_value(self, value: str | None, expression: Any, connection: Any) -> Any:
        return json.loads(decrypt(super().from_db_value(value, expression, connection)) or "{}")
