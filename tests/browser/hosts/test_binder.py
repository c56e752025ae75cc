"""The Binder rehearsal. Run it alone with `pytest tests/browser/hosts/test_binder.py -s`."""

import sys
from urllib.parse import parse_qs, urlsplit

import pytest

from cardwidgets.publish.binder import binder_link
from tests.browser.chromium import closed_page
from tests.browser.hosts.learner import LESSONS, open_lesson, showing, work_through
from tests.browser.hosts.rehearsal import Image, dockerfile, lock_file, memory_samples
from tests.browser.needs import copy_repository, need

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Binder's packages are for Linux.")
FIRST = "notebooks/00-start-here.ipynb"


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    return copy_repository(tmp_path_factory.mktemp("repository"))


@pytest.fixture(scope="module")
def binder(browser, repository, tmp_path_factory):
    need("micromamba")
    image = Image(repository, tmp_path_factory.mktemp("image"))
    print(f"\nNot on conda-forge's mirror, so from PyPI: {sorted(image.from_pypi) or 'nothing'}")
    with image.launched(tmp_path_factory.mktemp("logs")) as lab:
        yield lab


def test_repo2docker_accepts_it_and_installs_the_package_once_it_is_copied(repository):
    steps = [" ".join(step) for step in dockerfile(repository)]

    def place(part):
        return next(index for index, step in enumerate(steps) if part in step)

    assert place("src/ ") < place('-r "binder/requirements.txt"') < place("./binder/postBuild")
    assert "py-3.11" in lock_file(repository).name


def test_a_link_that_names_no_lesson_opens_the_first(browser, binder):
    with closed_page(browser) as page:
        page.goto(f"{binder.url}/?token={binder.token}")
        showing(page, FIRST)


def test_every_lesson_works_within_half_of_binders_memory(browser, binder):
    """As a learner who follows the links from lesson to lesson, and closes nothing."""
    link = urlsplit(binder_link("https://github.com/owner/repository").url)
    with memory_samples(binder.pid) as megabytes, closed_page(browser) as page:
        page.goto(f"{binder.url}/{parse_qs(link.query)['urlpath'][0]}?token={binder.token}")
        work_through(showing(page, FIRST))
        for lesson in LESSONS[1:]:
            work_through(open_lesson(page, f"notebooks/{lesson}"))
            print(f"{lesson}: {megabytes[-1]:.0f} MB")
    print(f"Peak memory over {len(LESSONS)} lessons: {max(megabytes):.0f} MB")
    assert 100 < max(megabytes) < 500
