// Stands in for the course's file, where a submission comes without it.
#pragma once

enum Orientation { RIGHT, UP, LEFT, DOWN };

inline void PrintOrientation(Orientation) {}
