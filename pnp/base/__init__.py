"""What every other package rests on: problems, messages, limits and the one file writer."""
