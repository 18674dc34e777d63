from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("puzzles", "0005_labels"),
    ]

    operations = [
        migrations.AddField(
            model_name="savedpuzzle",
            name="origin",
            field=models.CharField(
                choices=[("saved", "Saved by a visitor"), ("dealt", "Dealt as a game"), ("daily", "Dealt as a daily")],
                default="saved",
                max_length=10,
                verbose_name="origin",
            ),
        ),
        migrations.AlterField(
            model_name="savedpuzzle",
            name="fingerprint",
            field=models.CharField(blank=True, max_length=64, null=True, unique=True),
        ),
    ]
