from typing import Any

import django.db.models.deletion
from django.db import migrations, models


def point_at_dictionaries(apps: Any, schema_editor: Any) -> None:
    for dictionary in apps.get_model("dictionaries", "Dictionary").objects.all():
        apps.get_model("dictionaries", "Draft").objects.filter(slug=dictionary.slug).update(dictionary=dictionary)


class Migration(migrations.Migration):
    dependencies = [("dictionaries", "0002_draft_folding")]

    operations = [
        migrations.AddField(
            model_name="draft",
            name="dictionary",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="dictionaries.dictionary"
            ),
        ),
        migrations.RunPython(point_at_dictionaries),
    ]
