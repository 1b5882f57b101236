"""Audits the published events alone: no store, no broker and no clock."""
