// Stands in for the course's file, where a submission comes without it.
#pragma once

#include <vector>

#include "Location.h"
#include "Orientation.h"

struct WorldState {
    int worldSize;
    Location agentLocation, wumpusLocation, goldLocation;
    std::vector<Location> pitLocations;
    Orientation agentOrientation;
    bool agentAlive, agentHasArrow, agentHasGold, agentInCave, wumpusAlive;
};
