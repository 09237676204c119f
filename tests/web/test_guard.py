"""Who is served. All but the last two tests run in this process, with no socket."""

import socket
import sys

import httpx
import pytest
from fastapi.testclient import TestClient

from duelo._cli import main
from duelo._web import create_api
from duelo._web.lan import SECRET_FILE
from tests.web.serving import Server


@pytest.mark.parametrize("name", ["other.example", "localhost.other.example:80", "192.0.2.7", ""])
def test_a_foreign_host_is_refused(client, name):
    assert client.get("http://localhost/", headers={"Host": name}).status_code == 403


@pytest.mark.parametrize("origin", ["http://other.example", "http://localhost:81", "null"])
def test_a_foreign_origin_cannot_write(client, app, origin):
    assert client.post("/campaigns", json={}, headers={"Origin": origin}).status_code == 403
    assert app.library.count() == 0


def test_another_site_may_link_to_the_page_but_not_call_the_api(client):
    client.headers["Sec-Fetch-Site"] = "cross-site"
    assert client.get("http://localhost/").status_code == 200
    assert client.get("/campaigns").status_code == 403


def test_the_policy_lets_nothing_in_from_outside(client):
    policy = client.get("http://localhost/").headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    # A blob is made by the page itself, which turns a drawing into a PNG that way.
    rest = policy.replace("img-src 'self' blob:;", "")
    assert {word for rule in rest.split(";") for word in rule.split()[1:]} == {"'self'", "'none'"}


def test_a_large_body_is_refused_whether_or_not_it_says_its_length(client):
    chunk = b" " * (1 << 20)
    assert client.post("/campaigns", content=chunk).status_code == 413
    assert client.post("/campaigns", content=iter([chunk])).status_code == 413
    assert client.post("/imports", content=chunk).json()["errors"] == ["The file is empty."]
    assert "8192 kB" in client.post("/imports", content=chunk * 9).json()["message"]


@pytest.mark.parametrize(
    "body", [b"[" * 50_000, b'{"title": "\\ud800", "\\ud800": 1}', b'{"rules": {"komi": NaN}}']
)
def test_odd_json_is_refused_cleanly(client, body):
    answer = client.post("/campaigns", content=body, headers={"Content-Type": "application/json"})
    assert answer.status_code in (400, 422)
    assert answer.json()["message"]


def test_on_the_network_nothing_is_served_without_the_secret(app):
    phone = TestClient(create_api(app, "secret"), base_url="http://192.0.2.7:8181")
    for path in ("/", "/main.js", "/api/v1/campaigns", "/api/v1/openapi.json", "/?key=sécret"):
        assert phone.get(path).status_code == 403
    welcome = phone.get("/?key=secret", follow_redirects=False)
    cookie = welcome.headers["Set-Cookie"]
    assert welcome.headers["Location"] == "/"
    assert all(part in cookie for part in ("HttpOnly", "SameSite=lax", "Max-Age"))
    assert phone.get("/api/v1/campaigns").status_code == 200
    assert phone.get("/", headers={"Host": "other.example"}).status_code == 403


def test_the_cookie_outlives_a_restart(tmp_path):
    with Server(tmp_path, "--lan") as server, httpx.Client(trust_env=False) as phone:
        assert phone.get(server.address, follow_redirects=True).status_code == 200
        server.kill()
        server.start()
        assert server.api.get("/campaigns").status_code == 403
        assert phone.get(server.url).status_code == 200
    assert sys.platform == "win32" or (tmp_path / SECRET_FILE).stat().st_mode & 0o077 == 0


def test_a_busy_port_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as holder:
        port = holder.getsockname()[1]
        assert main(["serve", "--no-browser", "--port", str(port)]) == 2
    assert f"Port {port} is in use" in capsys.readouterr().err
