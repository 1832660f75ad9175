// Runs a student's C++ agent for the arena, given a seed. src/cli/arena/adapter.rs describes what is said.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <exception>

#include "wumpus_agent.h"

namespace {

#ifdef _WIN32
const char NOWHERE[] = "NUL";
#else
const char NOWHERE[] = "/dev/null";
#endif

bool begins(const char* line, const char* word) { return strncmp(line, word, strlen(word)) == 0; }

void answer(const char* question, FILE* wire) {
    if (begins(question, "turn ")) {
        bool percepts[5];
        for (int percept = 0; percept < 5; percept++) {
            percepts[percept] = question[strlen("turn ") + percept] == '1';
        }
        fprintf(wire, "%c\n", wumpus_agent::act(percepts));
        fflush(wire);
    } else if (begins(question, "world")) {
        wumpus_agent::begin_world();
    } else if (begins(question, "game")) {
        wumpus_agent::begin_game();
    } else if (begins(question, "end ")) {
        wumpus_agent::end_game(atoi(question + strlen("end ")));
    } else if (begins(question, "leave")) {
        wumpus_agent::end_world();
    }
}

}  // namespace

int main(int, char** arguments) {
    FILE* questions = fdopen(dup(0), "r");
    FILE* wire = fdopen(dup(1), "w");
    // The student's printing and reading must not reach the arena.
    if (!questions || !wire || !freopen(NOWHERE, "r", stdin) || !freopen(NOWHERE, "w", stdout)) {
        return EXIT_FAILURE;
    }
    srand(static_cast<unsigned>(strtoull(arguments[1], nullptr, 10)));
    // A global's constructor may have left half a line.
    fputs("\nready\n", wire);
    fflush(wire);
    char question[64];
    try {
        while (fgets(question, sizeof question, questions)) {
            answer(question, wire);
        }
    } catch (const std::exception& error) {
        fprintf(stderr, "\nuncaught exception: %s\n", error.what());
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
