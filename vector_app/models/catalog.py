"""An imported list of products."""

import secrets

from django.conf import settings
from django.db import models


def new_catalog_key() -> str:
    return f"cat_{secrets.token_hex(10)}"


class Catalog(models.Model):
    """Each import fills a new row out of sight, which then takes over the key and the name of the one it replaces."""

    class State(models.TextChoices):
        LOADING = "loading"
        READY = "ready"
        RETIRED = "retired"

    key = models.CharField(max_length=32, default=new_catalog_key, editable=False, help_text="Its id in the API.")
    name = models.CharField(max_length=100)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        on_delete=models.PROTECT,
        null=True,
        blank=True,
        related_name="catalogs",
        help_text="Empty for the sample, the command line's, and any made with logins off.",
    )
    is_shared = models.BooleanField(
        default=False, help_text="Whether everyone sees it: the sample, and the command line's."
    )
    state = models.CharField(max_length=10, choices=State, default=State.LOADING)
    is_sample = models.BooleanField(default=False)
    file_name = models.CharField(max_length=255, blank=True)
    count = models.PositiveIntegerField(default=0)
    columns = models.JSONField(
        default=list,
        help_text="Each has a `header`, a `key`, a `type` (text, number or boolean) and an `example`. "
        "The key is a product field, or else names the column in a product's `extra`.",
    )
    mapping = models.JSONField(default=dict, help_text="Each product field's column, by its header.")
    options = models.JSONField(default=dict, help_text="What the importer chose, rather than leave to inference.")
    notes = models.JSONField(default=list, help_text="What was skipped, dropped or assumed.")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["name"]
        verbose_name = "catalogue"
        constraints = [
            models.UniqueConstraint(fields=["key"], condition=models.Q(state="ready"), name="one_catalog_for_a_key"),
            models.UniqueConstraint(
                fields=["owner", "name"], condition=models.Q(state="ready"), name="one_own_catalog_for_a_name"
            ),
            models.UniqueConstraint(
                fields=["name"], condition=models.Q(state="ready", owner=None), name="one_shared_catalog_for_a_name"
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def extra_columns(self) -> list[dict[str, str]]:
        """The columns that are in a product's `extra`."""
        return [column for column in self.columns if column["key"] not in self.mapping]


class CatalogFile(models.Model):
    """Kept so that a mapping can be corrected with no second upload."""

    catalog = models.OneToOneField(Catalog, on_delete=models.CASCADE, primary_key=True, related_name="file")
    compressed = models.BinaryField()

    def __str__(self) -> str:
        return f"The file of catalogue {self.pk}"


class Product(models.Model):
    catalog = models.ForeignKey(Catalog, on_delete=models.CASCADE, related_name="products", db_index=False)
    position = models.PositiveIntegerField(help_text="From 0, in the file's order.")
    name = models.TextField()
    description = models.TextField(blank=True)
    price = models.FloatField(null=True, blank=True)
    currency = models.CharField(max_length=3, blank=True, help_text="An ISO 4217 code, if the file gives one.")
    images = models.JSONField(default=list, blank=True)
    rating = models.FloatField(null=True, blank=True)
    brand = models.TextField(blank=True)
    category = models.TextField(blank=True)
    stock = models.IntegerField(null=True, blank=True)
    extra = models.JSONField(default=dict, blank=True, help_text="The other columns, by key. An empty cell is absent.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["catalog", "position"], name="one_product_for_a_position")]
        # Searches that have no words are filtered, counted and sorted from these, without reading a row.
        indexes = [
            models.Index(
                fields=["catalog", "category", "brand", "price", "rating", "stock", "position"], name="product_facts"
            ),
            models.Index(fields=["catalog", "name"], name="product_names"),
        ]

    def __str__(self) -> str:
        return self.name
