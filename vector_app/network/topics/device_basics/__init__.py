"""Hostnames, banners, descriptions and saving."""
