"""What every feature needs to read and write plain words with no model: data files, spelling, stems and lists."""
