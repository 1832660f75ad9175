// Shows that this machine can run an agent in C++.
#include "MyAI.hpp"

#include <vector>

MyAI::MyAI() {}

Agent::Action MyAI::getAction(bool, bool, bool, bool, bool) { return std::vector<Action>(1, CLIMB).back(); }
