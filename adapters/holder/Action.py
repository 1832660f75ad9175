"""Stands in for the course's file, where a submission comes without it."""

GOFORWARD, TURNLEFT, TURNRIGHT, GRAB, SHOOT, CLIMB = range(6)
