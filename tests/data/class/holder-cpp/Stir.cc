#include "Agent.h"

// For Agent::Process(), in a file of its own.
int stirred(int number, const Percept& percept) {
    const int bits = percept.Stench + 2 * percept.Breeze + 4 * percept.Glitter + 8 * percept.Bump + 16 * percept.Scream;
    return (number * 75 + 74 + bits) % 65537;
}
