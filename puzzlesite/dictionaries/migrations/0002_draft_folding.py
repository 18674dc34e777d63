from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("dictionaries", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="draft",
            name="folding",
            field=models.PositiveSmallIntegerField(default=1),
        ),
    ]
