"""Forward the local stack's model calls to Bedrock, signed here, so the user's credentials stay in this process."""

import json
import os
from urllib.parse import quote

import boto3
import httpx
from botocore.auth import SigV4Auth
from botocore.awsrequest import AWSRequest
from botocore.exceptions import NoCredentialsError

from imadoko.cli.local.converse_request import Request
from imadoko.cli.local.converse_server import Raw, Respond

TIMEOUT_SECONDS = 30  # Longer than a turn, so the orchestrator's deadline is the one that counts.


def relay(region: str) -> Respond:
    """Fix the credentials and the endpoint now: the environment is pointed at the emulator later.

    Raises botocore's own errors, such as NoCredentialsError, when there are no usable credentials.
    """
    session = boto3.Session(region_name=region)
    api_key = os.environ.get("AWS_BEARER_TOKEN_BEDROCK")
    signer = None
    if not api_key:
        credentials = session.get_credentials()
        if not credentials:
            raise NoCredentialsError
        signer = SigV4Auth(credentials.get_frozen_credentials(), "bedrock", region)
    endpoint = session.client("bedrock-runtime").meta.endpoint_url.rstrip("/")
    http = httpx.Client(timeout=TIMEOUT_SECONDS)

    def respond(model_id: str, request: Request) -> Raw:
        url = f"{endpoint}/model/{quote(model_id, safe='')}/converse"
        body = json.dumps(request).encode()
        signed = AWSRequest("POST", url, {"Content-Type": "application/json"}, body)
        if signer:
            signer.add_auth(signed)
        else:
            signed.headers["Authorization"] = f"Bearer {api_key}"
        try:
            reply = http.post(url, content=body, headers=dict(signed.headers.items()))
        except httpx.TransportError as error:
            return Raw(503, {"message": f"{endpoint} could not be reached: {error}"}, "ServiceUnavailableException")
        return Raw(reply.status_code, reply.content, reply.headers.get("x-amzn-ErrorType"))

    return respond
