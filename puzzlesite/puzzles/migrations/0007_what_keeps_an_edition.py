from django.db import migrations, models

import puzzlesite.puzzles.models


class Migration(migrations.Migration):
    dependencies = [
        ("dictionaries", "0007_private_by_default"),
        ("puzzles", "0006_origin"),
    ]

    operations = [
        migrations.AlterField(
            model_name="savedpuzzle",
            name="edition",
            field=models.ForeignKey(
                null=True,
                on_delete=puzzlesite.puzzles.models.protect_unless_daily,
                related_name="puzzles",
                to="dictionaries.edition",
                verbose_name="edition",
            ),
        ),
    ]
