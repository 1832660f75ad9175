#pragma once

#include <string>

#include "Action.h"
#include "Percept.h"

class Agent {
    // A later try begins from the last one's score.
    int firstNumber = 1;
    int number = 0;
    std::string retreat;
    bool hasGold = false;

public:
    void Initialize();
    Action Process(const Percept& percept);
    void GameOver(int score);
};

int stirred(int number, const Percept& percept);
