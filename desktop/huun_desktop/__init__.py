"""Huun’s window. It holds no game arithmetic."""

# The window starts the program anew with this flag, which also works once it is frozen.
FORECAST_WORKER = "--forecast-worker"
