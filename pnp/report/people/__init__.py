"""The report on the games that people have played."""
