import platform
import subprocess
import sys

import pytest

from tests.sites import ROOT

# Each thread fills some arrays and frees them, as a search does, and then lives on, as a worker's threads do.
CROWD = """
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
import psutil
from puzzlesite.operations import workers
from tests.sites import wait_until

def search(_):
    arrays = [b"x" * 2_000_000 for _ in range(8)]
    all_at_once.wait()

def resident():
    return psutil.Process().memory_info().rss

workers._pool_connections = lambda: None
workers.load("os:getpid")
before, all_at_once = resident(), Barrier(16)
with ThreadPoolExecutor(16) as pool:
    len(b"x" * 20_000_000)  # Once glibc has freed a block this large, it keeps any that is smaller.
    list(pool.map(search, range(16)))
    wait_until(lambda: resident() < before + 20_000_000, 20)
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc's allocator is tuned")
def test_a_worker_gives_back_the_memory_of_a_crowd_of_searches():
    done = subprocess.run([sys.executable, "-c", CROWD], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
