"""Lesson plans in files and in the editor's forms, with their pictures and handouts."""
