"""The one door for outside data: tables, scene files, sketches and dungeons."""
