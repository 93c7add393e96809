"""What taps on the map and its panel do."""
