"""The desk in Chromium, with someone signed in. Its requests are answered in this process, by the real handlers."""

import json
from urllib.parse import parse_qsl, urlsplit

import jwt

from functions.handlers.web import desk_page
from tests.support.browser import Staff
from tests.support.desk import CLIENT, FIRST, at_desk
from tests.support.site import API, serve_file

URL = f"{API}/prod/desk"
ENVIRONMENT = {desk_page.URL_VARIABLE: URL, desk_page.LOGIN_VARIABLE: API, desk_page.CLIENT_VARIABLE: CLIENT}


class Desk(Staff):
    """`calls` holds the path of each call to the desk's API."""

    def __init__(self, page):
        super().__init__(page, FIRST, password=None)
        self.calls = []
        self.tabs = page.locator("nav a")
        tokens = json.dumps({"id_token": jwt.encode({"email": FIRST}, None, "none"), "renewAt": 2**50})
        page.add_init_script(f"localStorage['imadoko desk {CLIENT}'] = {json.dumps(tokens)}")
        page.route("**/*", self._answer)

    def open(self, place=""):
        self.page.goto(URL + place)

    def _answer(self, route):
        request, url = route.request, urlsplit(route.request.url)
        _, is_call, path = url.path.partition("/v1/desk/")
        if not is_call:
            serve_file(route)
            return
        self.calls.append(path)
        answer = at_desk(request.method, path, request.post_data_buffer, query=dict(parse_qsl(url.query)) or None)
        route.fulfill(status=answer.status, body=answer.text)
