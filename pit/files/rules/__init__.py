"""Rules with a name: from a file, a preset or the console's form."""
