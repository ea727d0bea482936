"""Turns results into documents, and documents into terminal tables or HTML."""
