// A new MyAI plays each game. Names here are long, since the student's macros are in force.
#include "../wumpus_agent.h"

#include <MyAI.cpp>

namespace wumpus_agent {

static Agent* wumpus_student;

void begin_world() {}

void begin_game() { wumpus_student = new MyAI(); }

char act(const bool* wumpus_percepts) {
    const unsigned wumpus_action = wumpus_student->getAction(wumpus_percepts[0], wumpus_percepts[1],
                                                             wumpus_percepts[2], wumpus_percepts[3], wumpus_percepts[4]);
    return wumpus_action < 6 ? "LRFSGC"[wumpus_action] : '?';
}

// The course's engine never runs MyAI's destructor, so a fault in one must not cost a mark here.
void end_game(int) { ::operator delete(wumpus_student); }

void end_world() {}

}  // namespace wumpus_agent
