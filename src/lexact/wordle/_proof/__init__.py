"""Certificates: their text, and the checker. docs/certificates.md has the format."""
