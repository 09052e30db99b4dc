"""How a Lambda proves to Shopify which app it is. `imadoko shopify connect` stores all three secrets."""

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from functions.aws.secrets import Secret
from functions.connectors.shopify.errors import Denied

CLIENT_SECRET = Secret("webhook-shopify")  # Shopify also signs webhooks and the app proxy's requests with it.
READER = Secret("shopify-reader")
WRITER = Secret("shopify-writer")


class Credentials(BaseModel):
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    client_id: str | None = None
    # Stored only for a second app. The first app's stands once, in CLIENT_SECRET, so that it is changed in one place.
    client_secret: str | None = Field(default=None, repr=False)
    access_token: str | None = Field(default=None, repr=False)  # An app that was made in the admin has a fixed one.


class NotConnected(Denied):
    def __init__(self) -> None:
        super().__init__("The store is not connected. Run `imadoko shopify connect`.")


def as_stored(secret: Secret) -> Credentials | None:
    try:
        return Credentials.model_validate_json(secret.value())
    except ValidationError:  # It still has the random value that every secret starts with.
        return None


def read(secret: Secret) -> Credentials:
    stored = as_stored(secret)
    if stored is None:
        raise NotConnected
    return stored.model_copy(update={"client_secret": stored.client_secret or CLIENT_SECRET.value().strip()})
