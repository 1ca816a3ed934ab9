"""A frozen copy of the first release's Figgie `reader`, as a yardstick for the present one."""
