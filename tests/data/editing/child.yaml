extends: valley  # the parent
