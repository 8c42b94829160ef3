"""The package plays when it is installed away from the checkout."""

import json
import re
import shutil
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

pytestmark = pytest.mark.network


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_plays_and_serves_its_page(tmp_path, request, source):
    project, pip = request.config.rootpath, (sys.executable, "-m", "pip")
    if source == "wheel":
        run(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, project)
        (package,) = tmp_path.glob("party_gamebox-*.whl")
    elif shutil.which("git") and (project / ".git").exists():
        package = f"git+{project.as_uri()}"
    else:
        pytest.skip("this is not a git checkout")
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    run(*pip, "--python", tmp_path / "venv/bin/python", "install", "--no-compile", package)
    gamebox = tmp_path / "venv/bin/gamebox"

    lines = "start acttoo letter=B number=4\npress right\n"
    reply = json.loads(
        run(gamebox, "drive", "--lang", "fr", input=lines, cwd=tmp_path).splitlines()[-1]
    )
    assert reply["text"][0].startswith("Je suis ")
    assert list(tmp_path.glob("venv/lib/*/site-packages/device/systemd/gamebox.service"))

    command = [gamebox, "sim", "--port", "0", "--no-browser", "--state", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=tmp_path) as sim:
        try:
            link = re.search(r"http://\S+", sim.stdout.readline())[0]
            assert b"<canvas" in build_opener(ProxyHandler({})).open(link, timeout=30).read()
        finally:
            sim.kill()
