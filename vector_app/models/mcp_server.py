"""An outside MCP server, whose tools instructors may give to the assistant."""

import shlex

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator, RegexValidator
from django.db import models

from vector_app.assistant.mcp.config import ServerConfig
from vector_app.models.secret_fields import EncryptedPairsField, EncryptedTextField


def validate_command(command: str) -> None:
    try:
        shlex.split(command)
    except ValueError as error:
        raise ValidationError(f"{error}.") from None


def validate_pairs(pairs: object) -> None:
    if not (isinstance(pairs, dict) and all(isinstance(text, str) and text.isprintable() for text in pairs.values())):
        raise ValidationError('Give a JSON object whose values are each one line of text, such as {"NAME": "value"}.')


class MCPServer(models.Model):
    """A password may be anywhere in how it is reached, so all of that is encrypted."""

    name = models.CharField(
        max_length=24,
        unique=True,
        validators=[RegexValidator(r"\A[a-z][a-z0-9-]*\Z", "Use a lowercase letter, then letters, digits or hyphens.")],
        help_text="Its tools are named NAME__TOOL.",
    )
    enabled = models.BooleanField(default=True)
    command = EncryptedTextField(
        blank=True, validators=[validate_command], help_text="For stdio: a program and its arguments. No shell runs it."
    )
    environment = EncryptedPairsField(
        default=dict, blank=True, validators=[validate_pairs], help_text="For stdio: the variables that it needs."
    )
    url = EncryptedTextField("URL", max_length=500, blank=True, help_text="For streamable HTTP.")
    headers = EncryptedPairsField(
        default=dict, blank=True, validators=[validate_pairs], help_text="For HTTP: such as Authorization."
    )
    safe_tools = models.TextField(
        blank=True, help_text="The tools that run with no approval, one a line, by the server's own names."
    )
    timeout_seconds = models.PositiveSmallIntegerField(
        default=30, validators=[MinValueValidator(1), MaxValueValidator(300)], help_text="For one call."
    )

    class Meta:
        ordering = ["name"]
        verbose_name = "MCP server"

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        if bool(self.command) == bool(self.url):
            raise ValidationError("Give either a command or a URL.")
        # URLValidator would refuse a host with no dot, such as a container's name.
        if self.url and not self.url.startswith(("http://", "https://")):
            raise ValidationError({"url": "It must begin with http:// or https://."})
        self.environment, self.headers = self.environment or {}, self.headers or {}

    @property
    def is_readable(self) -> bool:
        """It is not once the secret key has changed."""
        return bool(self.command or self.url)

    @property
    def config(self) -> ServerConfig:
        return ServerConfig(
            name=self.name,
            command=tuple(shlex.split(self.command)),
            url=self.url,
            environment=self.environment,
            headers=self.headers,
            safe_tools=frozenset(line.strip() for line in self.safe_tools.splitlines()),
            seconds=self.timeout_seconds,
        )
