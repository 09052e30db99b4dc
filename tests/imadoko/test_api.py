"""`names.txt` is what the package has promised. Add a line with each new name, and never change or remove one."""

import inspect
from pathlib import Path

import imadoko


def described(name):
    """With its parameters, if it is a function."""
    thing = getattr(imadoko, name)
    return f"{name}({', '.join(inspect.signature(thing).parameters)})" if inspect.isfunction(thing) else name


def test_the_package_offers_the_names_that_it_has_promised():
    promised = Path(__file__).with_name("names.txt").read_text(encoding="utf-8").splitlines()

    assert [described(name) for name in imadoko.__all__] == promised
