#include "Agent.h"

#include <cstdlib>
#include <iostream>

void Agent::Initialize() {
    number = firstNumber;
    retreat.clear();
    hasGold = false;
}

Action Agent::Process(const Percept& percept) {
    number = stirred(number, percept);
    cout << number << endl;
    if (percept.Glitter) {
        hasGold = true;
        return GRAB;
    }
    if (retreat.empty() && (percept.Breeze || percept.Stench) && number % 16) {
        retreat = "FLL";
    }
    char letter = hasGold && number % 2 == 0 ? 'C' : "FFFFFFLLRRSG?"[number % 13];
    if (!retreat.empty()) {
        letter = retreat.back();
        retreat.pop_back();
    }
    return static_cast<Action>(string("FLRGSC?").find(letter));
}

void Agent::GameOver(int score) { firstNumber = abs(score); }
