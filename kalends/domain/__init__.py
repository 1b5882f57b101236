"""Jobs, runs, schedules and policies. Pure: `now` is always an argument."""
