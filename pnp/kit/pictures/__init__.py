"""A designer's own pictures: from their files to the pixels that a page needs."""
