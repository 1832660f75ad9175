#pragma once

#include <string>

#include "Agent.hpp"

class MyAI : public Agent {
    int number = 1;
    std::string retreat;
    bool hasGold = false;

public:
    Action getAction(bool stench, bool breeze, bool glitter, bool bump, bool scream) override;
};
