// What wumpus_adapter.cpp asks of an agent. Each course's wumpus_agent.cpp leads it to the student's class.
#pragma once

namespace wumpus_agent {
void begin_world();
void begin_game();
// Given stench, breeze, glitter, bump and scream, it returns the letter of an action.
char act(const bool* wumpus_percepts);
void end_game(int wumpus_score);
void end_world();
}  // namespace wumpus_agent
