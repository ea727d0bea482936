"""Plays many games of a set, and says what they show."""
