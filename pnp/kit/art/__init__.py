"""What each piece looks like."""
