from typing import Any

import django.db.models.deletion
from django.db import migrations, models


def request_for_assigned(apps: Any, _schema_editor: Any) -> None:
    """Beat then has their wrong answers tried, the latest first."""
    GradingProof = apps.get_model("vector_app", "GradingProof")
    assigned = apps.get_model("vector_app", "Assignment").objects.order_by("created_at")
    for revision_id in dict.fromkeys(assigned.values_list("revision", flat=True)):
        GradingProof.objects.create(revision_id=revision_id)


class Migration(migrations.Migration):
    dependencies = [
        ("vector_app", "0019_hide_stored_secrets"),
    ]

    operations = [
        migrations.CreateModel(
            name="GradingProof",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "state",
                    models.CharField(
                        choices=[("under_way", "Under Way"), ("finished", "Finished"), ("failed", "Failed")],
                        db_index=True,
                        default="under_way",
                        max_length=16,
                    ),
                ),
                (
                    "total",
                    models.PositiveIntegerField(blank=True, help_text="How many answers there are to try.", null=True),
                ),
                (
                    "fingerprint",
                    models.CharField(
                        blank=True, help_text="Of those answers, which an upgrade can alter.", max_length=64
                    ),
                ),
                ("result_json", models.JSONField(blank=True, default=dict, verbose_name="result")),
                ("error", models.TextField(blank=True)),
                ("updated_at", models.DateTimeField(auto_now=True)),
                (
                    "revision",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="grading_proof",
                        to="vector_app.revision",
                    ),
                ),
                (
                    "run",
                    models.OneToOneField(
                        blank=True,
                        help_text="The latest. A run ends when other work is waiting, and the next carries on.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="grading_proof",
                        to="vector_app.run",
                    ),
                ),
            ],
        ),
        migrations.RunPython(request_for_assigned, migrations.RunPython.noop),
    ]
