"""The pocket edition: a second host for the service, in a browser's Web Worker."""
