"""The port that a person or a runner uses: the API and the dashboard."""
