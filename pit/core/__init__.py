"""What every other package uses: events, commands, money, typed text and JSON patches."""
