"""Pictures of results, as PNG or SVG by the path's extension. They need the extra `plot`."""

from lexact._calls.lazy import lazy_exports

__getattr__, __dir__, __all__ = lazy_exports(__name__)  # listed in __init__.pyi
