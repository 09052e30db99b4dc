import pytest

from functions.channels.line import CHANNEL, nonces
from functions.workflows import chats
from tests.support.gateway import C001
from tests.support.line import User


@pytest.fixture
def visitor(line):
    return User(line, "a")


@pytest.fixture
def customer(line):
    """Linked to C001."""
    user = User(line, "1")
    nonces.redeem(nonces.issue(C001), chats.of_user(CHANNEL, user.id), "an event")
    return user
