// Stands in for the course's file, where a submission comes without it.
#pragma once

#include "Agent.hpp"

struct MyAI : Agent {
    MyAI();
    Action getAction(bool stench, bool breeze, bool glitter, bool bump, bool scream) override;
};
