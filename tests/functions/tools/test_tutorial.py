"""The code of docs/own-tool.md, installed as that page says."""

import re
from importlib import import_module

import pytest

from tests.support.gateway import C002
from tests.support.scripted import call, reply, says
from tests.support.tutorial import KEY, documented_tool, outside_services


@pytest.fixture(scope="module")
def url():
    with outside_services() as address:
        yield address


@pytest.fixture
def install(own_files, url):
    def from_the_page(name):
        own_files({f"tools/{name}.py": documented_tool(name)})
        module = import_module(f"shop.tools.{name}")
        module.URL = url
        return module

    return from_the_page


def weather_in(city, ask, model):
    model.script(reply(call("get_weather", {"city": city})), says("Here it is."))
    return ask("What is the weather?")["steps"][0]


def test_the_weather_tool_calls_its_api_with_its_key(install, set_secret, ask, model):
    set_secret(install("get_weather").KEY, KEY)

    assert weather_in("Sapporo", ask, model)["result"] == {"sky": "light snow", "celsius": -2.5}
    assert weather_in("Atlantis", ask, model)["error"] == "city_not_found"
    assert KEY not in str(model.requests)


def test_a_failing_api_puts_neither_key_nor_city_in_a_log(install, set_secret, ask, model, logs):
    module = install("get_weather")
    set_secret(module.KEY, "wrong-key")
    assert weather_in("Sapporo", ask, model)["error"] == "tool_failed"

    module.URL = module.URL.replace("http:", "https:")  # The mock speaks no TLS, so the connection fails.
    assert weather_in("Sapporo", ask, model)["error"] == "weather_unavailable"

    assert "answered 401" in logs.getvalue()
    assert not re.search("wrong-key|Sapporo", logs.getvalue())


def test_get_order_can_read_the_shops_api_and_still_checks_the_owner(install, set_secret, ask):
    set_secret(install("get_order").KEY, KEY)

    order, delivery = ask("Where is A1001?")["cards"]
    theirs, missing = ask("Where is A1001?", caller=C002), ask("Where is A1002?")

    assert (order["items"][0]["name"], delivery["status"]) == ("From the API", "in_transit")
    assert theirs["steps"][0]["result"] == missing["steps"][0]["result"]
    assert theirs["steps"][0]["error"] == "order_not_found"
