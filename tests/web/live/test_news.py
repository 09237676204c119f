"""The stream of a campaign's news, from a real server."""

import json
import signal
import sys
from contextlib import ExitStack, contextmanager

import pytest

from duelo._web import limits, news
from tests.web.calls import play, send, start
from tests.web.live.inviting import Holder, invite, start_duel
from tests.web.serving import Server


def events_in(lines):
    for line in lines:
        if line.startswith("event: "):
            yield line.removeprefix("event: "), json.loads(next(lines).removeprefix("data: "))


@contextmanager
def following(opening):
    with opening as response:
        yield events_in(response.raise_for_status().iter_lines())


def wait_for(events, name, wanted=lambda data: True):
    return next(data for kind, data in events if kind == name and wanted(data))


def test_a_guest_hears_of_moves_requests_and_presence_until_withdrawn(shared_server):
    host = shared_server.api
    view, link = start_duel(host)
    path = f"/campaigns/{view['id']}"
    with following(Holder(host, link).stream(f"{path}/events?language=pt-BR")) as heard:
        assert wait_for(heard, "campaign")["revision"] == view["revision"]
        assert wait_for(heard, "presence") == {"host": False, "guest": True, "watchers": 0}
        with following(host.stream("GET", f"{path}/events")):
            wait_for(heard, "presence", lambda present: present["host"])
        wait_for(heard, "presence", lambda present: not present["host"])
        view = play(host, view, "C3")
        assert "Ana joga" in wait_for(heard, "campaign")["frame"]["turn"]["says"]
        send(host, view, "duel/undo", step="ask")
        assert wait_for(heard, "campaign")["duel"]["undo_asked"] == "white"
        host.delete(f"{path}/invitations/play")
        assert {kind for kind, _ in heard} <= {"presence"}


def test_streams_are_limited_by_link_and_by_browser(shared_server):
    host = shared_server.api
    view, link = start_duel(host)
    events = f"/campaigns/{view['id']}/events"
    guest, watcher = Holder(host, link), Holder(host, invite(host, view, "watch"))
    with ExitStack() as held:

        def statuses(open_stream, most):
            return [held.enter_context(open_stream()).status_code for _ in range(most + 1)][-2:]

        tab = f"{events}?browser=one"
        assert statuses(lambda: guest.stream(events), limits.STREAMS_A_LINK["play"]) == [200, 429]
        assert statuses(lambda: host.stream("GET", tab), limits.STREAMS_A_BROWSER) == [200, 429]
        assert statuses(lambda: watcher.stream(events), 0) == [200]


def test_a_stream_that_has_run_its_course_asks_to_be_renewed(client, monkeypatch):
    monkeypatch.setattr(news, "STREAM_SECONDS", (0, 0))
    answer = client.get(f"/campaigns/{start(client)['id']}/events")
    assert list(events_in(answer.iter_lines())) == [("renew", {})]


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
def test_ctrl_c_ends_the_streams(tmp_path):
    with Server(tmp_path) as server:
        events = f"/campaigns/{start(server.api)['id']}/events"
        with following(server.api.stream("GET", events)) as heard:
            wait_for(heard, "presence")
            server.process.send_signal(signal.SIGINT)
            assert {kind for kind, _ in heard} <= {"presence"}
        assert server.process.wait() == 0
