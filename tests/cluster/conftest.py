"""Debian's PostgreSQL, Redis and nginx, each started afresh on a free loopback port."""

import os
import re
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest

from tests.sites import ROOT, free_port, wait_until


class Service:
    def __init__(self, command, port, stop_with=signal.SIGTERM, **options):
        self.command, self.port, self.stop_with, self.options = list(map(str, command)), port, stop_with, options

    def start(self):
        self.process = subprocess.Popen(self.command, stdout=subprocess.DEVNULL, **self.options)
        wait_until(self._listens, 30)
        return self

    def _listens(self):
        assert self.process.poll() is None
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True

    def stop(self):
        self.process.send_signal(self.stop_with)
        self.process.wait(30)

    @contextmanager
    def running(self):
        try:
            yield self.start()
        finally:
            self.stop()


def program(name, folders):
    return shutil.which(name, path=os.pathsep.join(map(str, folders))) or pytest.skip(f"{name} is not installed")


@pytest.fixture(scope="module")
def postgres():
    folders = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    with tempfile.TemporaryDirectory() as folder:
        options = {"cwd": folder}
        if os.geteuid() == 0:  # PostgreSQL will not run as root.
            shutil.chown(folder, "postgres")
            options["user"] = "postgres"
        initdb = [
            program("initdb", folders),
            "-D",
            folder,
            "-U",
            "tilewright",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--no-sync",
        ]
        subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, **options)
        port = free_port()
        command = [program("postgres", folders), "-D", folder, "-k", folder, "-h", "127.0.0.1", "-p", port]
        with Service(command, port, signal.SIGINT, **options).running() as service:
            service.url = f"postgres://tilewright@127.0.0.1:{port}/postgres"
            wait_until(lambda: not subprocess.call([program("pg_isready", folders), "-qh", folder, "-p", str(port)]))
            yield service


@pytest.fixture(scope="module")
def redis():
    port = free_port()
    with Service(
        [program("redis-server", ["/usr/bin"]), "--bind", "127.0.0.1", "--port", port, "--save", ""], port
    ).running() as service:
        yield service


@pytest.fixture(scope="module")
def nodes(new_site, postgres, redis):
    """Two sites with their own data folders, started at once on an empty database."""
    shared = {
        "DATABASE_URL": postgres.url,
        "REDIS_URL": f"redis://127.0.0.1:{redis.port}",
        "TILEWRIGHT_SECRET_KEY": "only for tests " * 5,
        "TILEWRIGHT_TRUSTED_PROXIES": "127.0.0.1",
        "TILEWRIGHT_RATE_LIMIT": "100000",
        "TILEWRIGHT_SAVE_LIMIT": "100000",
        "TILEWRIGHT_LOGIN_LIMIT": "6",
    }
    with ExitStack() as stack:
        sites = [stack.enter_context(new_site(**shared)).launch(workers=1) for _ in range(2)]
        wait_until(lambda: all(site.is_up() for site in sites))
        sites[0].run("shell", "-c", "BuiltinOffer.objects.update(is_due=False)")  # Or rows would arrive amid the tests.
        yield sites


@contextmanager
def proxy(folder, sites, port, tls, plain_port=None):
    """nginx with the very configuration that docs/deploy.md gives, on our ports and files.

    Around it, as in Debian's nginx.conf, every request is logged to access.log and every error to error.log.
    """
    text = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/deploy.md").read_text("utf-8"), re.DOTALL)[1]
    text = text.replace("server 127.0.0.1:8000;", "".join(f"server 127.0.0.1:{site.port};" for site in sites))
    text = text.replace("/etc/letsencrypt/live/tiles.example", str(folder)).replace("/var/log/nginx", str(folder))
    for documented, ours in ("443 ssl", f"{port}{' ssl' * tls}"), ("80", plain_port or free_port()):
        text = text.replace(f"listen {documented};", f"listen 127.0.0.1:{ours};")
        text = text.replace(f"listen [::]:{documented};", f"listen [::1]:{ours};")
    certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout privkey.pem -out fullchain.pem"
    subprocess.run(["openssl", *certificate.split()], cwd=folder, check=True, capture_output=True)
    paths = "".join(f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    main = f"daemon off; master_process off; pid {folder}/pid; error_log {folder}/error.log info; events {{}}"
    (file := folder / "nginx.conf").write_text(f"{main} http {{ access_log {folder}/access.log; {paths} {text} }}")
    with Service([program("nginx", ["/usr/sbin"]), "-e", folder / "error.log", "-c", file], port).running():
        yield f"http{'s' * tls}://localhost:{port}"
