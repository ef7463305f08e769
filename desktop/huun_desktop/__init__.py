"""Huun’s window. It holds no game arithmetic."""

from huun.games.shared.questions import FORECAST_WORKER as FORECAST_WORKER
