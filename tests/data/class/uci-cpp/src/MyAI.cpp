#include "MyAI.hpp"

#include <iostream>

static const bool greeting = static_cast<bool>(std::cout << "loading" << std::flush);

Agent::Action MyAI::getAction(bool stench, bool breeze, bool glitter, bool bump, bool scream) {
    number = (number * 75 + 74 + stench + 2 * breeze + 4 * glitter + 8 * bump + 16 * scream) % 65537;
    std::cout << greeting << number << '\n';
    if (glitter) {
        hasGold = true;
        return GRAB;
    }
    if (retreat.empty() && (breeze || stench) && number % 16) {
        retreat = "FLL";
    }
    char letter = hasGold && number % 2 == 0 ? 'C' : "FFFFFFLLRRSG?"[number % 13];
    if (!retreat.empty()) {
        letter = retreat.back();
        retreat.pop_back();
    }
    return static_cast<Action>(std::string("LRFSGC?").find(letter));
}
