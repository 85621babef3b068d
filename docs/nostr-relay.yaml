# A club's relay for Roundhouse: nostr-relay --config nostr-relay.yaml serve
gunicorn:
  bind: 127.0.0.1:8631
  workers: 1

storage:
  sqlalchemy.url: sqlite+aiosqlite:///rooms.sqlite3
  validators:
    - nostr_relay.validators.is_not_too_large
    - nostr_relay.validators.is_certain_kind
    - nostr_relay.validators.is_signed
    - nostr_relay.validators.is_recent

# The default, 4096, can be too small for a message, which holds a whole game.
max_event_size: 64000
valid_kinds: [30078]

# This check would have the relay contact other servers.
verification:
  nip05_verification: disabled

authentication:
  enabled: false
