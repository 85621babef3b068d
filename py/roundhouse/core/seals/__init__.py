"""Sealed games, as docs/sealed.md describes them. Only a sealed match loads this package."""

from roundhouse.core.seals.hashes import promise, secrets_for

__all__ = ["promise", "secrets_for"]
