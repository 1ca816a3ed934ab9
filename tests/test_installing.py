"""Pit works when it is installed away from its checkout."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
import requests

ROOT = Path(__file__).parent.parent
UV = shutil.which(
    "uv", path=os.pathsep.join([str(ROOT / ".uv/bin"), str(ROOT / ".uv/Scripts"), os.environ["PATH"]])
)

pytestmark = pytest.mark.skipif(not os.environ.get("CI"), reason="It downloads packages, so only CI runs it.")


def run(*command, cwd):
    return subprocess.run(
        list(map(str, command)), cwd=cwd, check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def wheel(folder):
    run(UV, "build", "--quiet", "--out-dir", folder, cwd=ROOT)
    return next(folder.glob("classroom_pit-*.whl"))


def git_url(folder):
    return f"git+{ROOT.as_uri()}"


def test_an_installed_pit_has_its_pages_and_plans(tmp_path):
    run(UV, "venv", "--quiet", "env", cwd=tmp_path)
    for source in (wheel, git_url):
        run(UV, "pip", "install", "--quiet", "--python", "env", source(tmp_path), cwd=tmp_path)
        assert_it_works(tmp_path)
        run(UV, "pip", "uninstall", "--quiet", "--python", "env", "classroom-pit", cwd=tmp_path)


def assert_it_works(tmp_path):
    pit = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin") / "pit"
    assert "counter" in run(pit, "simulate", "figgie", "--rules", "insider", "--data", "data", cwd=tmp_path)

    command = [pit, "--host", "127.0.0.1", "--port", "0", "--no-browser", "--data", "data"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            link = server.stdout.readline().removeprefix("Console: ").strip()
            console = requests.Session().get(link, timeout=30)
            assets = re.findall(r'"(/static/[^"]+)"', console.text)
            [script] = [path for path in assets if path.endswith("/console.js")]
            for path in [*assets, script.replace("console.js", "inter-latin-wght-normal.woff2")]:
                assert requests.get(console.url.removesuffix("/console") + path, timeout=30).ok
        finally:
            server.terminate()
