"""Hashes tokens and logins, encrypts MCP servers' settings, and begins each attempt's history with its saved work."""

import json

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

OLD_TOKENS = "authtoken_token"


def hash_tokens(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """The table is that of an app which is no longer installed, so a new database has none."""
    if OLD_TOKENS not in editor.connection.introspection.table_names():
        return
    tokens = apps.get_model("vector_app", "Token").objects
    for old in list(tokens.raw(f"SELECT user_id AS id, user_id, created, key AS clear FROM {OLD_TOKENS}")):
        tokens.create(key=vars(old)["clear"], user_id=old.user_id)
        tokens.filter(user_id=old.user_id).update(created=old.created)
    editor.execute(f"DROP TABLE {OLD_TOKENS}")
    # The admin's log names a token by its key.
    apps.get_model("admin", "LogEntry").objects.filter(content_type__app_label="authtoken").delete()


def hash_logins(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    sessions = apps.get_model("sessions", "Session").objects
    for session in sessions.values("session_key", "session_data", "expire_date").iterator():
        apps.get_model("vector_app", "Login").objects.create(**session)
    sessions.all().delete()


def encrypt_mcp_servers(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    with editor.connection.cursor() as cursor:
        cursor.execute("SELECT id, command, url, environment, headers FROM vector_app_mcpserver")
        rows = cursor.fetchall()
    for pk, command, url, environment, headers in rows:
        server = apps.get_model("vector_app", "MCPServer").objects.filter(pk=pk)
        server.update(command=command, url=url, environment=json.loads(environment), headers=json.loads(headers))


def share_the_sample(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """Nothing tells the command line's catalogues from uploads made with logins off, so both become the admin's."""
    apps.get_model("vector_app", "Catalog").objects.filter(is_sample=True).update(is_shared=True)


def begin_histories(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """Nobody knows when this work was done. Dated now, it cannot change the score for a due time that has passed."""
    for attempt, saved in apps.get_model("vector_app", "Attempt").objects.values_list("pk", "saved_json").iterator():
        apps.get_model("vector_app", "Change").objects.create(attempt_id=attempt, devices_json=saved)


class Migration(migrations.Migration):
    dependencies = [
        ("vector_app", "0018_work_history_and_secrets"),
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("sessions", "0001_initial"),
    ]

    operations = [
        migrations.RunPython(hash_tokens),
        migrations.RunPython(hash_logins),
        migrations.RunPython(encrypt_mcp_servers),
        migrations.RunPython(share_the_sample),
        migrations.RunPython(begin_histories),
    ]
