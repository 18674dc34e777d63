from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="QueuedJob",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("kind", models.CharField(max_length=40)),
                ("arguments", models.CharField(max_length=200)),
                ("only_on", models.CharField(blank=True, max_length=16)),
                ("language", models.CharField(max_length=20)),
                ("claimed_by", models.CharField(blank=True, max_length=16)),
                ("free_from", models.DateTimeField()),
                ("failures", models.PositiveSmallIntegerField(default=0)),
            ],
            options={
                "default_permissions": [],
                "constraints": [
                    models.UniqueConstraint(fields=("kind", "arguments", "only_on"), name="one_job_a_purpose")
                ],
            },
        ),
    ]
