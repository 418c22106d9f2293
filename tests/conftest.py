import pytest
from hypothesis import settings

from briscola.cli.site.build import current_site, read_site
from tests.browser.pages_server import PagesServer

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site():
    return read_site(current_site())


@pytest.fixture
def server(site):
    server = PagesServer(site)
    yield server
    server.stop()
