import os
import socket
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import OperationalError, connections
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels
from granian.server import Server

from puzzlesite.operations import listening
from puzzlesite.operations.startup import prepare
from puzzlesite.operations.transfers import PATIENCE
from puzzlesite.operations.workers import SECONDS_TO_FINISH


class AnnouncingServer(Server):  # type: ignore[valid-type, misc]  # Granian picks its class at import.
    """A server that says when it is listening.

    Granian's own start-up hook runs before any worker listens, when a visitor would still be refused.
    """

    when_listening: Callable[[], None]

    def startup(self, *args: Any) -> None:
        super().startup(*args)
        address = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.bind_addr, self.bind_addr)
        while not self.interrupt_signal and not self.interrupt_children:
            with suppress(OSError), socket.create_connection((address, self.bind_port), timeout=1):
                return self.when_listening()
            time.sleep(0.02)
        return None


class Command(BaseCommand):
    help = "Prepare whatever is missing, then serve the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
        parser.add_argument("--port", type=int, default=8000, help="(default: %(default)s)")
        parser.add_argument("--workers", type=int, default=min(os.cpu_count() or 1, 4), help="(default: %(default)s)")

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        if workers < 1:
            raise CommandError("--workers must be at least 1.")
        with ExitStack() as stack:
            try:
                address = stack.enter_context(listening.claimed(host, port))
            except (OSError, OverflowError) as error:
                raise CommandError(f"Cannot listen on {host}:{port}: {error}. Try another --host or --port.") from None
            self._prepare()
            self._serve(host, address, port, workers)

    def _prepare(self) -> None:
        try:
            prepare(self.say)
        except (OSError, OperationalError) as error:
            raise CommandError(f"Cannot prepare the site: {error}") from None
        if not User.objects.filter(is_superuser=True).exists():
            program = "uv run manage.py" if Path(sys.argv[0]).name == "manage.py" else "tilewright"
            self.say(f"There is no admin account. To upload word lists, make one with: {program} createsuperuser")

    def _serve(self, host: str, address: str, port: int, workers: int) -> None:
        connections.close_all()  # Workers must not inherit them.
        server = AnnouncingServer(
            "puzzlesite.asgi:application",
            address=address,
            port=port,
            interface=Interfaces.ASGINL,
            http=HTTPModes.http1,  # While Granian waits to learn a client's protocol, it applies no timeout.
            http1_settings=HTTP1Settings(header_read_timeout=PATIENCE * 1000, max_buffer_size=listening.LONGEST_HEAD),
            websockets=False,
            workers=workers,
            backpressure=listening.allow_connections(),
            respawn_failed_workers=True,
            workers_kill_timeout=SECONDS_TO_FINISH,
            log_level=LogLevels.error,
        )
        url = f"http://{f'[{host}]' if ':' in host else host}:{port}/"
        server.when_listening = lambda: self.say(f"Tilewright is at {url} with its data in {settings.DATA_DIR}")
        server.serve(target_loader=listening.load_worker)

    def say(self, news: str) -> None:
        self.stdout.write(news)
        self.stdout.flush()
