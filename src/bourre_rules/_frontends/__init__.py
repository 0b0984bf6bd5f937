"""Frontends. They use the public interface alone, as anyone else's would."""
