"""`roundhouse relay`: the relay of the nostr-sdk package, on this machine only."""

import asyncio
import errno
import socket
from contextlib import suppress

from roundhouse.core.errors import Refused

HOST = "127.0.0.1"
USUAL_PORT = 8631
# For each connection. A page sends about one message a second, after a short burst.
_MESSAGES_A_MINUTE, _SUBSCRIPTIONS = 300, 20


def _free(port: int) -> int:
    """The port, or for 0 any free one. The library does not say plainly when one is in use."""
    try:
        with socket.create_server((HOST, port)) as probe:
            return int(probe.getsockname()[1])
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        raise Refused(f"Port {port} {cause}. Choose another with --port.") from None


async def _run(port: int) -> None:
    try:
        from nostr_sdk import LocalRelayBuilder, RateLimit
    except ImportError:
        raise Refused("The relay needs the relay extra. In the checkout: pip install '.[relay]'") from None
    port = _free(port)
    limit = RateLimit(max_reqs=_SUBSCRIPTIONS, notes_per_minute=_MESSAGES_A_MINUTE)
    relay = LocalRelayBuilder().addr(HOST).port(port).rate_limit(limit).build()
    await relay.run()
    try:
        print(f"The relay is at ws://{HOST}:{port} (Ctrl-C stops it)", flush=True)
        await asyncio.Event().wait()
    finally:
        relay.shutdown()


def serve(port: int) -> None:
    with suppress(KeyboardInterrupt):
        asyncio.run(_run(port))
