"""The steps of scripts/build_site.py."""
