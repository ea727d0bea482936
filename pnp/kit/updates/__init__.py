"""What an old box lacks for a new version of its set, and the page that says so."""
