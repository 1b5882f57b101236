"""`python -m kalends` is the `kalends` command."""

from kalends.cli.main import main

main()
