"""The JSON Schemas of the CDEvents that Kalends publishes. `shared.json` has the common parts."""
