// Stands in for the course's file, where a submission comes without it.
#pragma once

#include "Action.h"
#include "Percept.h"

struct Agent {
    Agent();
    ~Agent();
    void Initialize();
    Action Process(Percept& percept);
    void GameOver(int score);
};
