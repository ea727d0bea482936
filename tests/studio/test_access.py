"""Only its user gets in, and nothing gets out of its folder."""

import io
import json
import re
import socket
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from PIL import Image

from pnp import load_set
from pnp.base import limits
from pnp.config import bundled_sets
from pnp.studio.listener import Listener
from pnp.studio.routes import application
from pnp.studio.workspace import Workspace
from tests.studio.client import SMALL, Client, fetch

ROUTES = [(it.path, min(it.methods)) for it in application(Workspace(Path())).routes]


def png(color="red"):
    stream = io.BytesIO()
    Image.new("RGB", (40, 40), color).save(stream, "PNG")
    return stream.getvalue()


def files(folder):
    return sorted(it.relative_to(folder).as_posix() for it in folder.rglob("*") if it.is_file())


def test_every_request_needs_the_token_and_our_own_host_and_origin(tab):
    port, change = urlsplit(tab.origin).port, ["set", ["name"], "Stolen"]
    body = json.dumps({"set": "mine.yaml", "base": tab.look()["version"], "change": change})
    for path, method in [*ROUTES, ("/nothing", "GET")]:
        tries = [
            *((tab.address(path, token=it), {}) for it in (None, "", "x", "令牌")),
            *((tab.address(path), {"Host": it}) for it in (f"a.test:{port}", "127.0.0.1:1", "")),
            *((tab.address(path), {"Origin": it}) for it in ("null", "http://127.0.0.1:1")),
        ]
        for address, headers in tries:
            assert fetch(address, method, body, **headers).status == 403, (address, headers)
    assert Path("mine.yaml").read_text() == SMALL
    own = {"Host": f"localhost:{port}", "Origin": f"http://localhost:{port}"}
    assert fetch(tab.address("/update"), "POST", body, **own).status == 200
    assert load_set("mine.yaml").name == "Stolen"


def test_each_run_has_its_own_token_and_one_listener_on_loopback(serve, no_results, monkeypatch):
    bound, create = [], socket.create_server
    monkeypatch.setattr(socket, "create_server", lambda at: bound.append(at[0]) or create(at))
    first, second = Client(serve()), Client(serve())
    first.look("play")
    assert bound == ["127.0.0.1"] * 2
    assert first.query["token"] != second.query["token"] and len(first.query["token"]) >= 32


def test_a_port_that_is_taken_is_named(pnp):
    taken = Listener("127.0.0.1", 0)
    ran = pnp("studio", "--port", taken.port, "--no-open")
    assert (ran.status, ran.out) == (2, "") and f"at port {taken.port}" in ran.err


def test_the_page_may_load_nothing_from_elsewhere(tab):
    for key in ("mine.yaml", None):
        page = fetch(tab.address(set=key))
        policy = page.headers["content-security-policy"]
        assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
        assert not re.search(r"http|\*|script-src[^;]*unsafe", policy)
        assert not re.search(rb"(src|href)=\"?(https?:)?//", page.body)
        assert page.headers["referrer-policy"] == "same-origin"


def test_only_the_sets_that_were_offered_can_be_opened(tab, folder):
    (folder.parent / "other.yaml").write_text(SMALL)
    Path("diary.yaml").write_text("secret: 1")
    for key in ("../other.yaml", str(folder.parent / "other.yaml"), "diary.yaml", "classic"):
        assert fetch(tab.address(set=key)).status == 404
        reply = tab.post("/update", set=key, base="", change=["text", "x"], view={}, seen={}).json
        assert list(reply) == ["refusal"]
    assert files(folder.parent) == ["games/diary.yaml", "games/mine.yaml", "other.yaml"]


def test_the_phone_gets_the_one_page_only_while_that_is_asked_for(tab):
    assert "phone-address" not in tab.look("play")["html"]
    shown = tab.change("phone", True, part="play")["html"]
    address = re.search('id="phone-address">(.*?)<', shown)[1]
    origin, secret = address.rsplit("/", 1)
    assert "Phones on your network can open" in shown and origin != tab.origin and len(secret) > 20
    page = fetch(address)
    assert b"pnp/play/js/main.js" in page.body and tab.query["token"].encode() not in page.body
    for path, method in [*ROUTES, (f"/{secret}/x", "GET"), (f"/{secret}", "POST")]:
        assert fetch(tab.address(path).replace(tab.origin, origin), method)[::2] == (404, b"")
    tab.change("phone", False)
    with pytest.raises(ConnectionError):
        fetch(address)


def test_a_computer_without_a_network_says_so(tab, monkeypatch):
    monkeypatch.setattr("pnp.studio.phone.addresses", list)
    assert "no network" in tab.change("phone", True)["refusal"]


def test_uploads_get_safe_names_and_overwrite_nothing(tab, folder):
    Path("pictures").mkdir()
    Path("pictures/coral.png").write_bytes(b"mine")
    for name in ("../../Coral.exe", "C:\\x\\珊瑚 1.jpg", "NUL.png", "", "coral.png"):
        assert "refusal" not in tab.upload(name, png())
    tab.upload("coral.png", png("blue"))
    kept = ["c-x-珊瑚-1", "coral-2", "coral-3", "coral", "picture"]
    assert files(folder.parent) == ["games/mine.yaml", *(f"games/pictures/{it}.png" for it in kept)]
    assert Path("pictures/coral.png").read_bytes() == b"mine"
    assert Path("mine.yaml").read_text() == f"{SMALL}\npictures:\n  A: pictures/coral-3.png\n"


def test_uploads_keep_to_the_limits(tab, folder, monkeypatch):
    assert "page.png" in tab.upload("page.png", b"<html><script>alert(1)</script>")["refusal"]
    assert "refusal" in tab.upload("a.png", png(), keys=("crops", "Z", "name"))
    monkeypatch.setattr(limits, "PICTURE_PIXELS", 100)
    assert "pixels" in tab.upload("big.png", png("green"))["refusal"]
    monkeypatch.setattr(limits, "PICTURE_BYTES", 50)
    assert "larger than the limit" in tab.upload("big.png", png("white"))["refusal"]
    assert files(folder) == ["mine.yaml"]


def test_an_svg_reaches_the_page_only_as_pixels(tab):
    svg = b'<svg viewBox="0 0 2 2" onload="steal()"><script>steal()</script><circle r="2"/></svg>'
    assert "refusal" not in tab.upload("dot.svg", svg)
    page = tab.look()["html"]
    assert "data:image/png;base64" in page and "steal" not in page
    assert fetch(tab.address("/pictures/dot.svg")).status == 404


def test_no_link_leads_a_write_out_of_the_folder(tab, folder):
    (elsewhere := folder.parent / "elsewhere").mkdir()
    try:
        Path("pictures").symlink_to(elsewhere)
    except OSError:
        pytest.skip("this system allows no links")
    assert "link to another folder" in tab.upload("a.png", png())["refusal"]
    Path("mine.yaml").rename(elsewhere / "real.yaml")
    Path("mine.yaml").symlink_to(elsewhere / "real.yaml")
    assert "link to another folder" in tab.change("add-crop")["refusal"]
    assert files(elsewhere) == ["real.yaml"] and Path("mine.yaml").read_text() == SMALL


def test_a_bundled_set_is_copied_and_never_changed(serve, no_results, folder):
    bundled, gallery = bundled_sets()["duel"].read_bytes(), Client(serve(None))
    tab = Client(gallery.origin + gallery.post("/start", set="duel").json["address"])
    assert load_set("my-duel.yaml").mix() == load_set("duel").mix()
    tab.change("set", ["rules", "hand"], 2)
    gallery.post("/start", set="duel")
    assert files(folder) == ["my-duel-2.yaml", "my-duel.yaml"]
    assert (
        load_set("my-duel.yaml").rules.hand == 2 and bundled_sets()["duel"].read_bytes() == bundled
    )
