"""The long work behind each tab. A report yields its progress, and ends with what the views are to show."""
