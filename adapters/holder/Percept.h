// Stands in for the course's file, where a submission comes without it.
#pragma once

#include <vector>

using namespace std;

struct Percept {
    bool Stench = false, Breeze = false, Glitter = false, Bump = false, Scream = false;

    Percept() {}
    Percept(bool stench, bool breeze, bool glitter, bool bump, bool scream)
        : Stench(stench), Breeze(breeze), Glitter(glitter), Bump(bump), Scream(scream) {}

    void SetPercept(bool stench, bool breeze, bool glitter, bool bump, bool scream) {
        *this = Percept(stench, breeze, glitter, bump, scream);
    }
    static void Print() {}
};
using PerceptList = vector<Percept>;
