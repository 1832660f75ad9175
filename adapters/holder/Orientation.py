"""Stands in for the course's file, where a submission comes without it."""

RIGHT, UP, LEFT, DOWN = range(4)
