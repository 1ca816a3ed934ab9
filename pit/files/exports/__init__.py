"""A class's results as files. `formats` lists them, and each is written from `results`."""
