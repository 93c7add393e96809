"""Opening files and pasted text, and previewing what they hold before it is accepted."""
