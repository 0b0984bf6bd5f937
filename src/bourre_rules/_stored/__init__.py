"""Versioned JSON for everything that a server stores or sends."""
