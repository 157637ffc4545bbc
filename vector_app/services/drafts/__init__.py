"""The shared, editable topology: its edits, the editor agent's runs, and publishing."""
