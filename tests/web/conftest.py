"""A shop's page in Chromium whose requests are answered in this process, by the real handlers. It needs no stack."""

import pytest

from imadoko.cli import demo_shop
from tests.support.browser import PHONE, chromium
from tests.support.site import Site


@pytest.fixture(scope="package")
def context():
    with chromium() as browser:
        yield browser.new_context(viewport=PHONE, timezone_id="Asia/Tokyo", reduced_motion="reduce")


@pytest.fixture
def site(context, shop, model, keys, configure):
    configure(guests=True, visitors=True, return_days=demo_shop.RETURN_DAYS)
    with context.new_page() as page:
        site = Site(page)
        yield site
        page.unroute_all(behavior="ignoreErrors")
    assert not site.crashes
