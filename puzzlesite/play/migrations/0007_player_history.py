import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0006_what_keeps_an_edition"),
    ]

    operations = [
        migrations.CreateModel(
            name="PlayerHistory",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("token_hash", models.CharField(max_length=64, unique=True)),
                ("size", models.PositiveIntegerField(default=0)),
                ("last_seen", models.DateField(db_index=True)),
                ("days_seen", models.PositiveIntegerField(default=1)),
            ],
            options={
                "verbose_name_plural": "player histories",
                "default_permissions": [],
            },
        ),
        migrations.CreateModel(
            name="HistoryItem",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=40)),
                ("text", models.TextField()),
                ("size", models.PositiveIntegerField()),
                (
                    "history",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="items", to="play.playerhistory"
                    ),
                ),
            ],
            options={
                "default_permissions": [],
                "constraints": [models.UniqueConstraint(fields=("history", "name"), name="one_item_a_name")],
            },
        ),
    ]
