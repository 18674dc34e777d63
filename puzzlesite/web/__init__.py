"""What every app uses: htmx, refusals, admission and limits."""
