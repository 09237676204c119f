"""What each fuzzer does with its bytes. Anything but a result or a `DueloError` is a finding."""

import io
import json
from contextlib import suppress
from functools import cache
from pathlib import Path

from duelo import DueloError, Ruleset, load_mind
from duelo._app import App
from duelo._app.links.arrivals import Reader, arrive
from duelo._app.views.arrival import arrival_view
from duelo._app.views.campaign import campaign_view
from duelo._formats import (
    as_campaign,
    parse_record,
    parse_records,
    parse_rules,
    record_text,
    rules_toml,
    write_sgf,
)
from duelo._formats.link import Link, address_in, read_link, write_link
from duelo._gtp import Engine, Player, serve
from duelo._library import Library, LibraryError
from duelo._oracle import LEVELS
from duelo._text import PORTUGUESE, Translator

_ = Translator(PORTUGUESE)


def record(data):
    """Whatever is accepted must also become a campaign that survives both formats."""
    for found in parse_records(data):
        if isinstance(found, DueloError):
            _.tell(found).encode()
            continue
        for warning in found.warnings:
            _.tell(warning).encode()
        campaign = as_campaign(found)
        assert campaign.game.position[:3] == found.game.position[:3]
        from_json = parse_record(record_text(campaign).encode()).campaign
        assert (from_json, from_json.details) == (campaign, campaign.details)
        from_sgf = parse_record(write_sgf(campaign, _).encode()).campaign
        assert from_sgf == campaign
        if found.campaign is None:
            assert _comments(from_sgf) == _comments(campaign)


def _comments(campaign):
    comments = (node.comment.strip() for node in campaign.details.tree.walk())
    return sorted(filter(None, comments))


def link(data):
    """Whatever is read must read back the same, and open cleanly in a library with a duel."""
    text = data.decode(errors="replace")
    address_in(text)
    try:
        found = read_link(text)
        assert read_link(write_link(found)) == found
        with Library.in_memory() as library:
            app = App(library, None, None)
            arrive(app, _stored_duel(), Reader(confirms=True))
            for reader in (Reader(), Reader(confirms=True), Reader()):
                arrival = arrive(app, found, reader)
                json.dumps(arrival_view(_, found, arrival), ensure_ascii=False).encode()
            if arrival.campaign is not None:
                campaign_view(_, library, arrival.campaign)
    except LibraryError:
        raise
    except DueloError as error:
        _.tell(error).encode()


@cache
def _stored_duel():
    """The sample duel, as it stood after three turns."""
    sample = Path(__file__).resolve().parents[1] / "tests" / "formats" / "data" / "link-1-duel.txt"
    campaign, letter = read_link(sample.read_text("utf-8"))
    return Link(campaign.after_turn(3), letter._replace(number=2, accepts=False))


def rules(data):
    try:
        found = parse_rules(data)
    except DueloError as error:
        _.tell(error).encode()
    else:
        assert parse_rules(rules_toml(found).encode()) == found


def gtp(data):
    """Every reply must be whole. With no slashes, `loadsgf` stays in the working folder."""
    written = []
    player = Player(_mind(), LEVELS["iluminado"])
    engine = Engine(player, Ruleset(size=5), 1, _, _.tell)
    serve(engine, io.BytesIO(data.replace(b"/", b"").replace(b"\\", b"")), written.append)
    *replies, rest = "".join(written).split("\n\n")
    assert not rest
    assert all(reply[0] in "=?" for reply in replies)


def mutated_json(data, rng, mutate_bytes):
    """Changes one value of the document. Changes to raw bytes seldom get past the parser."""
    with suppress(ValueError, RecursionError, IndexError):
        document = json.loads(data)
        places = list(_places(document))
        (holder, key), (other, other_key) = rng.choice(places), rng.choice(places)
        text = mutate_bytes(str(holder[key]).encode(errors="replace")).decode(errors="replace")
        odd = [None, True, -1, 0, 6, 2**70, 0.5, float("nan"), [], {}, "pass", "U20", "\ud800"]
        copy = json.loads(json.dumps(other[other_key]))
        holder[key] = rng.choice([copy, copy, text, rng.choice(odd)])
        if rng.random() < 0.2:
            del holder[key]
        return json.dumps(document).encode()
    return mutate_bytes(data)


def _places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])


@cache
def _mind():
    return load_mind()
