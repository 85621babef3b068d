"""A room in the page: its door, its lobby and its table. Only a visit to a room loads this package."""
