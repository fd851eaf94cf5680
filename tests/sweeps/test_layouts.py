"""Each screen and dialog, at every size and with every party: nothing needed is out of sight."""

from contextlib import closing
from functools import partial

import pytest

from tests.support.layout import fault_lines, faults_at_sizes
from tests.support.pages import Devices
from tests.support.patched_servers import PatientServer
from tests.support.wording import longest_language
from tests.sweeps.layout_tours import TOURS
from tests.sweeps.layout_visit import PARTIES, Visit
from tests.sweeps.scenes import SCENES

PICTURES = 3
"""Of a stop that has faults, this many sizes are saved to be looked at."""
CASES = {f"{name}:{party}": (tour, party) for name, tour in TOURS.items() for party in tour.parties}
each_tour = pytest.mark.parametrize(("tour", "party"), CASES.values(), ids=CASES)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with PatientServer(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def devices(browser, server):
    """Without the pseudo-locale, whose marks would let lines break where they cannot."""
    with closing(Devices(browser, server)) as opened:
        opened.expect_error("status of 404")
        yield opened
    opened.check()


def take_pictures(page, sizes, prefix):
    before = page.viewport_size
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        page.screenshot(path=f"{prefix}-{width}x{height}.jpg")
    page.set_viewport_size(before)


@pytest.mark.sample(3)
@each_tour
def test_in_english_nothing_is_off_the_screen_cut_or_covered(sweep, tour, party):
    sweep(tour, party, "en")


@pytest.mark.sample(3)
@each_tour
def test_nor_in_the_longest_translation(sweep, pytestconfig, tour, party):
    sweep(tour, party, pytestconfig.getoption("sweep_language") or longest_language())


@pytest.fixture
def sweep(devices, server, sweep_seed, tmp_path):
    return partial(take_tour, devices, server, sweep_seed, tmp_path)


def take_tour(devices, server, seed, tmp_path, tour, party, language):
    visit = Visit(devices, server, SCENES[tour.scene], PARTIES[party], seed, language)
    faults = []
    with visit.host:
        visit.open(tour.device, running=tour.running)
        for number, stop in enumerate(tour.stops):
            visit.go_to(*stop)
            found = faults_at_sizes(visit.page)
            take_pictures(visit.page, list(found)[:PICTURES], tmp_path / str(number))
            faults += [f"stop {number}, {line}" for line in fault_lines(found)]
    if faults:
        pytest.fail("\n".join([f"pictures: {tmp_path}", *faults]), pytrace=False)
