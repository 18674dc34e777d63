from django.db import migrations

from puzzlesite.play.upgrading import part_games_from_their_text


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0004_room_opened_private"),
        ("puzzles", "0006_origin"),
    ]

    operations = [
        migrations.RunPython(lambda apps, _: part_games_from_their_text(apps)),
    ]
