"""What can be worked out from a view: courses for track, and what deliveries score."""
