"""Asks a studio as its page would, but without a browser."""

import json
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

SMALL = """\
# A short game.
crops: {A: Wheat, B: Beets, C: Corn, D: Peas}
large_tiles:
  - {pairs: mixed, barns: [2, 1], count: 2}  # the usual ones
  - {pairs: mixed, barns: [1, 2], count: 2}
field: |
  A B C D A B
  C D A B C D
  A B C D A B
  C D A B C D
  A B C D A B
  C D A B C D
players:
  2: {remove: 0, farm_rows: [1, 3], livestock_row: 4}
"""


class Reply(NamedTuple):
    status: int
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


def fetch(address, method="GET", body=None, **headers):
    parts = urlsplit(address)
    connection = HTTPConnection(parts.hostname, parts.port, timeout=60)
    try:
        connection.request(method, parts._replace(scheme="", netloc="").geturl(), body, headers)
        reply = connection.getresponse()
        return Reply(reply.status, {k.lower(): it for k, it in reply.getheaders()}, reply.read())
    finally:
        connection.close()


class Client:
    """One tab. It knows the version that it saw last."""

    def __init__(self, address):
        parts = urlsplit(address)
        self.origin, self.query = f"http://{parts.netloc}", dict(parse_qsl(parts.query))
        self.version = ""

    def address(self, path="/", **query):
        given = {key: it for key, it in (self.query | query).items() if it is not None}
        return f"{self.origin}{path}?{urlencode(given)}"

    def post(self, path, **asked):
        return fetch(self.address(path), "POST", json.dumps({"set": self.query.get("set")} | asked))

    def look(self, part="crops", **more):
        reply = self.post("/update", view={"part": part}, seen={}, base=self.version, **more).json
        self.version = reply.get("version", self.version)
        return reply

    def change(self, *change, **more):
        self.version = self.version or self.look()["version"]
        return self.look(change=change, **more)

    def upload(self, name, content, keys=("pictures", "A")):
        asked = {"name": name, "keys": json.dumps(keys), "base": self.look()["version"]}
        return fetch(self.address("/upload", **asked), "POST", content).json
