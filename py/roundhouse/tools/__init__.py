"""The command line, the site build and map making. None of it is sent to the browser."""
