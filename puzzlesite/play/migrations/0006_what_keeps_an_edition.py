from django.db import migrations, models

import puzzlesite.play.models


class Migration(migrations.Migration):
    dependencies = [
        ("dictionaries", "0007_private_by_default"),
        ("play", "0005_games_apart"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="rematch", options={"default_permissions": [], "verbose_name_plural": "rematches"}
        ),
        migrations.AlterModelOptions(
            name="room",
            options={"default_permissions": ["view", "delete"], "verbose_name": "room", "verbose_name_plural": "rooms"},
        ),
        migrations.AlterField(
            model_name="room",
            name="code",
            field=models.CharField(max_length=12, unique=True, verbose_name="code"),
        ),
        migrations.AlterField(
            model_name="room",
            name="edition",
            field=models.ForeignKey(
                null=True,
                on_delete=puzzlesite.play.models.protect_unless_expired,
                related_name="+",
                to="dictionaries.edition",
                verbose_name="edition",
            ),
        ),
        migrations.AlterField(
            model_name="room",
            name="expires",
            field=models.DateTimeField(db_index=True, verbose_name="expires"),
        ),
    ]
