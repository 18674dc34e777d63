"""What every app uses: htmx, errors, rate limits, admission, cache headers and background jobs."""
