from django.db import migrations, models

SOURCES = [
    ("request", "Made from the request"),
    ("chat", "Changed in the chat"),
    ("form", "Changed on the form"),
    ("editor", "Published from the editor"),
    ("again", "Generated again"),
    ("restore", "Restored"),
    ("import", "Imported"),
    ("variant", "A student's variant"),
]


class Migration(migrations.Migration):
    dependencies = [
        ("vector_app", "0014_model_call_user"),
    ]

    operations = [
        migrations.AddField(
            model_name="lab",
            name="blueprint",
            field=models.JSONField(blank=True, help_text="What the next generation makes.", null=True),
        ),
        migrations.AddField(
            model_name="lab",
            name="draft_hash",
            field=models.CharField(
                blank=True, help_text="Of the draft that it is being published from.", max_length=64
            ),
        ),
        migrations.AddField(
            model_name="lab",
            name="source",
            field=models.CharField(choices=SOURCES, default="request", help_text="Of that Blueprint.", max_length=16),
        ),
        migrations.AddField(
            model_name="questioningsession",
            name="requirements",
            field=models.JSONField(blank=True, default=list, help_text="What has become of the request so far."),
        ),
        migrations.AddField(
            model_name="revision",
            name="blueprint_json",
            field=models.JSONField(blank=True, help_text="Empty for an import.", null=True, verbose_name="blueprint"),
        ),
        migrations.AddField(
            model_name="revision",
            name="changes",
            field=models.JSONField(blank=True, default=list, help_text="How it differs from the revision before it."),
        ),
        migrations.AddField(
            model_name="revision",
            name="design_json",
            field=models.JSONField(
                blank=True, help_text="What a model added to the topics.", null=True, verbose_name="design"
            ),
        ),
        migrations.AddField(
            model_name="revision",
            name="draft_hash",
            field=models.CharField(blank=True, help_text="Of the draft that it was published from.", max_length=64),
        ),
        migrations.AddField(
            model_name="revision",
            name="requirements",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="revision",
            name="source",
            field=models.CharField(choices=SOURCES, default="request", max_length=16),
        ),
        migrations.AddField(
            model_name="revision",
            name="spec",
            field=models.JSONField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="revision",
            name="undo_to",
            field=models.PositiveIntegerField(
                blank=True, help_text="The revision that undoing it brings back.", null=True
            ),
        ),
    ]
