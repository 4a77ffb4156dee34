"""One module or folder a family of rules. Each exports its `Variant` subclass as `VARIANT`."""
