"""Rooms: one game on several devices. It has no browser, network or clock of its own; see docs/rooms.md."""
