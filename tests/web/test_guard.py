import gzip

import pytest

JSON = {"content-type": "application/json"}
LETTERS = "/api/wordle/letters"


@pytest.mark.parametrize("path", ["/", "/static/core/api.js", LETTERS])
def test_a_foreign_host_is_refused(client, path):
    assert client.get(path).status_code == 200
    assert client.get(path, headers={"host": "other.test"}).status_code == 421


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "http://other.test"},
        {"origin": "null"},
        {"origin": "http://127.0.0.1:1"},
        {"sec-fetch-site": "cross-site"},
        {"sec-fetch-site": "same-site"},
    ],
)
def test_other_sites_are_refused(client, headers):
    assert client.get(LETTERS, headers=headers).status_code == 403
    assert client.post("/api/bee/make", json={}, headers=headers).status_code == 403


def test_the_page_itself_and_links_to_it_pass(client, address):
    assert client.get(LETTERS, headers={"origin": address}).status_code == 200
    assert client.get("/", headers={"sec-fetch-site": "cross-site"}).status_code == 200


@pytest.mark.parametrize("path", ["/", "/nowhere", LETTERS])
def test_every_reply_has_the_strict_policy(client, path):
    headers = client.get(path).headers
    assert headers["content-security-policy"].startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["x-content-type-options"] == "nosniff"


@pytest.mark.parametrize(
    "path", ["/static/", "/static/%2e%2e/_app.py", "/static/..%2f_app.py", "/_app.py", "/docs"]
)
def test_only_the_pages_own_files_are_served(client, path):
    reply = client.get(path)
    assert reply.status_code == 404 and "openapi.json" in reply.json()["error"]


def in_chunks(data):
    return (data[start : start + 65_536] for start in range(0, len(data), 65_536))


@pytest.mark.parametrize("send", [bytes, in_chunks])
@pytest.mark.parametrize(
    ("path", "start", "limit", "status"),
    [
        ("/api/bee/solve", b'{"letters": "ladiptu"}', 1, 200),
        ("/api/wordle/verify", b"", 20, 422),
        ("/api/bee/best?size=2", b"", 20, 422),
    ],
)
def test_size_limits(client, send, path, start, limit, status):
    full = start.ljust(limit * 10**6)
    assert client.post(path, content=send(full), headers=JSON).status_code == status
    reply = client.post(path, content=send(full + b" "), headers=JSON)
    assert reply.status_code == 413 and f"limit of {limit} MB" in reply.json()["error"]


def test_a_small_upload_that_unpacks_past_the_limit(client, until):
    started = client.post("/api/bee/best", content=gzip.compress(b"a" * 10**6) * 101)
    problem = started.json() if started.status_code == 422 else until(client, started)["problem"]
    assert "limit of 100 MB" in problem["error"]
