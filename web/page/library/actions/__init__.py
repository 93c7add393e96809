"""Opening and tending what the library keeps. An action that is given a `key` and a `text` follows a `Fetch`."""
