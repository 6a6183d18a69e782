"""What every other package may use: source text, records, safe files and findings."""
