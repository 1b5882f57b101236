"""The passes of a running scheduler, and the thin loops that drive them."""
