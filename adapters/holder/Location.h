// Stands in for the course's file, where a submission comes without it.
#pragma once

struct Location {
    int X = 0, Y = 0;

    Location() {}
    Location(int x, int y) : X(x), Y(y) {}

    bool operator==(const Location& other) const { return X == other.X && Y == other.Y; }
};

inline bool Adjacent(const Location& one, const Location& other) {
    const int across = one.X - other.X, up = one.Y - other.Y;
    return across * across + up * up == 1;
}
