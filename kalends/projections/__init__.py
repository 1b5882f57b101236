"""Turns events into the rows behind `sys.*`, and reads those rows."""
