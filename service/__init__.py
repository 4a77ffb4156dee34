"""Private: the HTTP API, the web app and the command line."""
