import argparse

import pytest

from roundhouse import BadSetup
from roundhouse.tools.site import rooms

OWN = "'self' blob: data:"


def offer(flags):
    rooms.add_flags(parser := argparse.ArgumentParser())
    return rooms.from_flags(parser.parse_args(flags.split()))


@pytest.mark.parametrize(
    ("flags", "sources"),
    [
        ("--no-relays", OWN),
        ("--relay ws://127.0.0.1:1/ --relay ws://127.0.0.1:1", f"{OWN} ws://127.0.0.1:1"),
        ("--relay ws://127.0.0.1:1 --bell http://127.0.0.1:2", f"{OWN} ws://127.0.0.1:1 http://127.0.0.1:2/"),
        ("--relay ws://127.0.0.1:1 --other-relays", f"{OWN} ws://127.0.0.1:1 wss: ws://127.0.0.1:*"),
    ],
)
def test_the_policy_allows_what_the_host_chose_and_no_more(flags, sources):
    assert offer(flags).connect_sources == sources


def test_with_no_flags_the_site_offers_the_public_relays():
    assert offer("") == (rooms.PUBLIC_RELAYS, True, (rooms.PUBLIC_BELL,))


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ("--relay https://example.org", "is like wss://"),
        ("--relay wss://example.org;script-src", "is like wss://"),
        ('--relay ws://127.0.0.1:1 --bell https://example.org/"', "is like https://"),
        ("--no-relays --relay ws://127.0.0.1:1", "does not go with"),
    ],
)
def test_a_bad_choice_is_refused(flags, reason):
    with pytest.raises(BadSetup, match=reason):
        offer(flags)
