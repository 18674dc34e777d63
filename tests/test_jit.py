"""Each run is a new process, since only that reads the cache."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.sites import ROOT

PROGRAM = """
import os
from pathlib import Path

if largest_file := int(os.environ.get("LARGEST_FILE", 0)):
    import resource
    resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file, largest_file))

from solvers.jit import kernel

def adder(amount):
    @kernel
    def add(number):
        return number + amount
    return add

def compiled(add):
    return add if hasattr(add, "stats") else add.__wrapped__

adders = [adder(0x1234567), adder(2)]
if os.environ.get("FORK") and os.fork():
    raise SystemExit(os.waitstatus_to_exitcode(os.wait()[1]))
if damaged := os.environ.get("DAMAGE"):
    Path(damaged).write_bytes(Path(damaged).read_bytes().replace(b"\\x67\\x45\\x23\\x01", b"\\x66\\x45\\x23\\x01"))
print(*(add(1) for add in adders), sum(compiled(add).stats.cache_hits.total() for add in adders))
"""
RIGHT = [0x1234568, 3]


@pytest.fixture
def run(tmp_path):
    """Gives the two sums, and how many of the kernels came from the cache."""
    (tmp_path / "program.py").write_text(PROGRAM)

    def run(**environment):
        environment = os.environ | {"PYTHONPATH": str(ROOT), "NUMBA_CACHE_DIR": str(tmp_path / "cache")} | environment
        *sums, hits = map(
            int, subprocess.check_output([sys.executable, tmp_path / "program.py"], env=environment).split()
        )
        return sums, hits

    return run


@pytest.mark.slow
def test_a_cached_kernel_that_is_damaged_or_misfiled_is_compiled_again(run, tmp_path):
    assert run() == (RIGHT, 0)
    first, second = sorted(tmp_path.rglob("*.nbc"))
    whole = first.read_bytes()
    first.write_bytes(whole.replace(b"\x67\x45\x23\x01", b"\x66\x45\x23\x01"))  # The amount, in the machine code.
    assert first.read_bytes() != whole
    assert run() == (RIGHT, 1)

    second.write_bytes(whole)
    assert run() == (RIGHT, 1)

    (index,) = tmp_path.rglob("*.nbi")
    index.write_bytes(index.read_bytes().replace(b"numba", b"nunba", 1))
    assert run() == (RIGHT, 0)


@pytest.mark.slow
def test_damage_between_the_import_and_the_first_call_is_caught(run, tmp_path):
    run()
    assert run(DAMAGE=str(min(tmp_path.rglob("*.nbc")))) == (RIGHT, 1)


@pytest.mark.slow
def test_kernels_run_as_python_when_numba_is_switched_off(tmp_path):
    program = "from solvers.jit import kernel; print(kernel(lambda number: number + 1)(1))"
    environment = os.environ | {"NUMBA_DISABLE_JIT": "1"}
    assert subprocess.check_output([sys.executable, "-c", program], env=environment, cwd=ROOT).split() == [b"2"]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot fork")
def test_a_forked_process_fills_the_cache(run):
    assert run(FORK="1") == (RIGHT, 0)
    assert run(FORK="1") == (RIGHT, 2)


@pytest.mark.slow
def test_kernels_run_where_no_folder_can_be_written(run, tmp_path):
    (blocked := tmp_path / "__pycache__").touch()  # Even root can make no folder where a file is.
    assert run(**dict.fromkeys(["NUMBA_CACHE_DIR", "HOME", "XDG_CACHE_HOME"], str(blocked))) == (RIGHT, 0)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot limit the size of a file")
@pytest.mark.parametrize("room", [10, 3_000], ids=["for nothing", "for the index alone"])
def test_a_full_disk_costs_only_time(run, room):
    assert run(LARGEST_FILE=str(room), PYTHONDONTWRITEBYTECODE="1") == (RIGHT, 0)
    assert run() == (RIGHT, 0)
    assert run() == (RIGHT, 2)


@pytest.mark.slow
def test_processes_that_start_together_fill_one_cache(run):
    with ThreadPoolExecutor() as pool:
        assert [sums for sums, _ in pool.map(lambda _: run(), range(3))] == [RIGHT] * 3
    assert run() == (RIGHT, 2)
