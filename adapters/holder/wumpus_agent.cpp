// A new Agent plays each world. Names here are long, since the student's macros are in force.
#include "../wumpus_agent.h"

#include <Agent.cc>

namespace wumpus_agent {

static Agent* wumpus_student;

void begin_world() { wumpus_student = new Agent(); }

void begin_game() { wumpus_student->Initialize(); }

char act(const bool* wumpus_percepts) {
    Percept wumpus_percept(wumpus_percepts[0], wumpus_percepts[1], wumpus_percepts[2], wumpus_percepts[3],
                           wumpus_percepts[4]);
    const unsigned wumpus_action = wumpus_student->Process(wumpus_percept);
    return wumpus_action < 6 ? "FLRGSC"[wumpus_action] : '?';
}

void end_game(int wumpus_score) { wumpus_student->GameOver(wumpus_score); }

void end_world() { delete wumpus_student; }

}  // namespace wumpus_agent
