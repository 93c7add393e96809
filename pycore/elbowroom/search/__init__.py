"""Where a creature can go: bit-mask planes, cost fields and routes."""
