"""What `tutor.steps` is made of: functions that report, a line that shrinks, and variables as boxes."""
