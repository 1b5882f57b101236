"""Everything that touches the outside: stores, bodies, brokers, files and the clock."""
