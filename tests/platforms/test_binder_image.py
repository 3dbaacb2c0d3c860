"""Binder's build, without Docker: our pins and postBuild over the versions that its image has."""

import os
import re
from contextlib import contextmanager

import psutil
import pytest

from tests.browser.lab import Lab, chromium, launch
from tests.platforms.installing import ROOT, UV, download, run
from tests.platforms.student import WALK, student_in, walk

PYTHON = (ROOT / "binder/runtime.txt").read_text("utf-8").strip().removeprefix("python-")
# What repo2docker's environment.yml asks conda for, by the names that pip knows.
IMAGE = "pip ipywidgets jupyter-offlinenotebook jupyter-resource-usage jupyterhub notebook"
GUARANTEED_MB = 450


def image_versions(scratch):
    run(*UV, "pip", "install", "--no-deps", "--target", scratch, "jupyter-repo2docker")
    lock = scratch / f"repo2docker/buildpacks/conda/environment.py-{PYTHON}-linux-64.lock"
    builds = re.findall(r"/([a-z][\w.-]*)-([\d.]+)-[^-/]+\.(?:conda|tar)", lock.read_text("utf-8"))
    renamed = {"nbconvert-core": "nbconvert", "jupyterhub-base": "jupyterhub"}
    return {renamed.get(name, name): version for name, version in builds}


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    scratch = tmp_path_factory.mktemp("binder")
    programs, home = scratch / "environment/bin", download(scratch / "home")
    versions = image_versions(scratch / "repo2docker")
    limits = "\n".join(f"{name}=={version}" for name, version in versions.items())
    run(*UV, "venv", "--python", PYTHON, programs.parent, cwd=scratch)
    install = ["pip", "install", "--python", programs / "python", "-c", "-", *IMAGE.split()]
    run(*UV, *install, input=limits, cwd=scratch)
    assert f"notebook=={versions['notebook']}" in run(programs / "pip", "freeze")

    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PYTHONPATH", raising=False)
        patch.setenv("PATH", str(programs), prepend=os.pathsep)
        run("pip", "install", "-r", "binder/requirements.txt", cwd=home)
        run("sh", "binder/postBuild", cwd=home, env=os.environ | {"HOME": str(home)})
        yield home


@contextmanager
def serving(image, scratch):
    (scratch / "mes leçons").symlink_to(image)
    (scratch / "CONFIG").symlink_to(image / ".jupyter")
    with launch(scratch, ["jupyter-lab", "--allow-root"], image) as server:
        yield server


def test_the_pins_fit_what_the_image_has(image):
    assert "No broken requirements" in run("pip", "check")


def test_an_installed_package_describes_the_stills_of_an_export(image):
    html = run("jupyter-nbconvert", "--to=html", "--stdout", image / "notebooks/00_start.ipynb")
    assert '<img alt="' in html and "No description has been provided" not in html


def test_the_main_path(image, tmp_path):
    with serving(image, tmp_path) as server, student_in("chromium") as student:
        address = f"{server.url}/lab/tree/my-notebooks/{WALK}?token={server.token}"
        walk(student, address, image / "my-notebooks")


def test_any_one_lesson_fits_the_memory_that_is_guaranteed(image, tmp_path):
    """With -s, prints the figures of docs/hosting.md. A page that processes share counts once."""

    def megabytes():
        (server,) = (p for p in psutil.Process().children() if "jupyter-lab" in p.name())
        return sum(p.memory_full_info().pss for p in [server, *server.children(True)]) / 1e6

    def run_all(name):
        lab.open(f"my-notebooks/{name}.ipynb").run_all()
        assert lab.page.locator("[data-mime-type$=stderr], [data-mime-type$=error]").count() == 0
        lab.command("docmanager:save")  # which waits until every demo has been drawn
        return megabytes()

    with serving(image, tmp_path) as server, chromium() as browser:
        print(f"\nthe server alone: {megabytes():.0f} MB")
        alone = {}
        for path in sorted((image / "notebooks").glob("*.ipynb")):
            lab = Lab(browser, server)
            alone[path.stem] = run_all(path.stem)
            print(f"with {path.stem}: {alone[path.stem]:.0f} MB")
            lab.close()
        lessons = sorted((name for name in alone if "01" < name < "08"), key=alone.get)
        for pair in (lessons[:2], lessons[-2:]):
            lab = Lab(browser, server)
            print(f"with {' and '.join(pair)}: {[run_all(name) for name in pair][-1]:.0f} MB")
            lab.close()
    assert alone[lessons[-1]] < GUARANTEED_MB
