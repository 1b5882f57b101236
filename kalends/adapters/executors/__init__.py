"""The mechanisms that run bodies. `router.Executors` is the way in."""
