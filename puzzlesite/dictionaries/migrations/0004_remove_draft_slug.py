from django.db import migrations


class Migration(migrations.Migration):
    """Apart from the one before, since PostgreSQL cannot alter a table in the transaction that changed its keys."""

    dependencies = [("dictionaries", "0003_draft_dictionary")]

    operations = [migrations.RemoveField(model_name="draft", name="slug")]
