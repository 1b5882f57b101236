"""Reads other schedulers' jobs: text goes in, and definitions and remarks come out."""
