from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("dictionaries", "0006_labels"),
    ]

    operations = [
        migrations.RenameField(model_name="dictionary", old_name="visible", new_name="public"),
        migrations.AlterField(
            model_name="dictionary",
            name="public",
            field=models.BooleanField(
                default=False,
                help_text=(
                    "Anyone can then read every word of it. "
                    "While it is private, only signed-in staff can solve with it."
                ),
                verbose_name="public",
            ),
        ),
        migrations.AlterField(
            model_name="dictionary",
            name="downloadable",
            field=models.BooleanField(
                default=True,
                help_text="Offer it as a file while it is public. Every word can be read either way.",
                verbose_name="downloadable",
            ),
        ),
    ]
