from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("dictionaries", "0007_private_by_default"),
    ]

    operations = [
        migrations.RenameModel("Delivery", "BuiltinOffer"),
        migrations.AlterModelOptions(
            name="builtinoffer",
            options={
                "default_permissions": [],
                "verbose_name": "built-in list offered",
                "verbose_name_plural": "built-in lists offered",
            },
        ),
    ]
