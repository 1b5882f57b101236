pytest_plugins = ["tests.support.harness", "tests.support.nats", "tests.support.postgres"]
