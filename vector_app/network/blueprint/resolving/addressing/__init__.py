"""Gives every segment its subnets and gateway, and every interface its addresses."""
