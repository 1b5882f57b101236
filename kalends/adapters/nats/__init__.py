"""Publishing to NATS JetStream."""
