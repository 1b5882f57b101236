"""The interactive shell of `kalends sql`. Imported only when it is used."""
