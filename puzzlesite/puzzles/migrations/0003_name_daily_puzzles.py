from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("puzzles", "0002_daily"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="daily",
            options={"default_permissions": [], "verbose_name": "daily puzzle"},
        ),
    ]
