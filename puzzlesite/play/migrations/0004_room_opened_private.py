from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0003_labels"),
    ]

    operations = [
        migrations.AddField(model_name="room", name="opened_private", field=models.BooleanField(default=False)),
    ]
