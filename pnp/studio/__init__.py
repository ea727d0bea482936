"""The studio: a front end in the browser. It calls `api`, and holds no rule and no drawing."""
