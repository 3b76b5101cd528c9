"""Bots that are functions: sending one to another process, and knowing it again."""
