"""Each game's analyst, in the package of its name, and the statistics, charts and findings they share."""
