import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("puzzles", "0003_name_daily_puzzles"),
    ]

    operations = [
        migrations.CreateModel(
            name="Rematch",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "puzzle",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="puzzles.savedpuzzle"
                    ),
                ),
                ("options", models.JSONField()),
                (
                    "sequel",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="puzzles.savedpuzzle",
                    ),
                ),
            ],
            options={
                "default_permissions": [],
            },
        ),
        migrations.CreateModel(
            name="PostedResult",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(blank=True, max_length=24)),
                ("score", models.PositiveIntegerField()),
                ("hints", models.PositiveIntegerField()),
                ("seconds", models.PositiveIntegerField(null=True)),
                ("token_hash", models.CharField(max_length=64)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "puzzle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="results", to="puzzles.savedpuzzle"
                    ),
                ),
            ],
            options={
                "verbose_name": "result",
                "ordering": ["-score", "hints", models.OrderBy(models.F("seconds"), nulls_last=True), "pk"],
                "default_permissions": ["view", "delete"],
                "constraints": [models.UniqueConstraint(fields=("puzzle", "token_hash"), name="one_result_a_player")],
            },
        ),
    ]
