"""Trains Tewari's built-in network by distillation. See docs/networks.md."""
