"""The page itself: the only code that touches the browser."""
