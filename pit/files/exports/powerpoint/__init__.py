"""The debrief as PowerPoint. `deck` lays the slides out, and `charts` makes charts that can be edited."""
