"""The manual's platforms, held against the lock file."""

import re
import tomllib

import pytest
from packaging.markers import Marker

from tests.sites import ROOT

PACKAGES = tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))["package"]


def needed(wanted, environment):
    """The locked packages that one requirement brings with it."""
    if "marker" not in wanted or Marker(wanted["marker"]).evaluate(environment):
        (package,) = (
            each
            for each in PACKAGES
            if each["name"] == wanted["name"] and wanted.get("version") in (None, each["version"])
        )
        yield package
        extras = [each for extra in wanted.get("extra", []) for each in package["optional-dependencies"][extra]]
        for requirement in [*package.get("dependencies", []), *extras]:
            yield from needed(requirement, environment)


@pytest.mark.parametrize(
    ("system", "machine", "wheel", "minors", "to_compile"),
    [
        ("linux", "x86_64", "manylinux.*x86_64", range(11, 16), set()),
        ("linux", "aarch64", "manylinux.*aarch64", range(11, 16), set()),
        ("darwin", "arm64", "macosx.*(arm64|universal2)", range(11, 16), set()),
        ("darwin", "x86_64", "macosx.*(x86_64|universal2)", range(11, 14), set()),
        ("win32", "AMD64", "win_amd64", range(11, 16), set()),
        ("win32", "ARM64", "win_arm64", range(12, 15), {"granian"}),
    ],
)
def test_every_requirement_has_a_wheel_for_each_python(system, machine, wheel, minors, to_compile):
    for minor in minors:
        environment = {"sys_platform": system, "platform_machine": machine, "python_full_version": f"3.{minor}.0"}
        _, *packages = needed({"name": "tilewright"}, environment)
        fits = re.compile(f"-none-any|-(cp3{minor}|abi3)-.*{wheel}")
        lacking = {each["name"] for each in packages if not any(fits.search(w["url"]) for w in each["wheels"])}
        assert lacking == to_compile, f"on Python 3.{minor}"
