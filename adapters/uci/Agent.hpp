// Stands in for the course's file, where a submission comes without it.
#pragma once

struct Agent {
    enum Action { TURN_LEFT, TURN_RIGHT, FORWARD, SHOOT, GRAB, CLIMB };
    virtual Action getAction(bool stench, bool breeze, bool glitter, bool bump, bool scream) = 0;
};
