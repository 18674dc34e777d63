import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("dictionaries", "0004_remove_draft_slug"),
        ("play", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Room",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("code", models.CharField(max_length=12, unique=True)),
                ("host_hash", models.CharField(max_length=64)),
                ("seats", models.JSONField(default=dict)),
                ("state", models.TextField()),
                ("version", models.PositiveIntegerField(default=0)),
                ("scene", models.CharField(max_length=32)),
                ("due", models.FloatField(null=True)),
                ("expires", models.DateTimeField(db_index=True)),
                (
                    "edition",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="dictionaries.edition",
                    ),
                ),
            ],
            options={
                "default_permissions": [],
            },
        ),
    ]
