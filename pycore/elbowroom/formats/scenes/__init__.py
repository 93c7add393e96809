"""Our own ways of writing a scene: files, links, sketches and the browser's records."""
