// Stands in for the course's file, where a submission comes without it.
#pragma once

#include <vector>

using namespace std;

enum Action { GOFORWARD, TURNLEFT, TURNRIGHT, GRAB, SHOOT, CLIMB };
using ActionList = vector<Action>;

inline void PrintAction(Action) {}
