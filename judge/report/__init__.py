"""Everything that the judge prints."""
