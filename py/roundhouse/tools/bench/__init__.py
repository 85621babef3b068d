"""`make bench`: the built site measured in Chromium, beside a stock PyScript page."""
