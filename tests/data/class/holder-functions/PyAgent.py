import Action
import Orientation

ACTIONS = {"F": Action.GOFORWARD, "L": Action.TURNLEFT, "R": Action.TURNRIGHT, "?": 9}
ACTIONS.update(S=Action.SHOOT, G=Action.GRAB, C=Action.CLIMB)
memory = {}


def PyAgent_Constructor():
    memory["first number"] = 1


def PyAgent_Destructor():
    memory.clear()


def PyAgent_Initialize():
    print("facing", Orientation.RIGHT)
    memory.update(number=memory["first number"], retreat=[], has_gold=False)


def PyAgent_Process(stench, breeze, glitter, bump, scream):
    number = (memory["number"] * 75 + 74 + stench + 2 * breeze + 4 * glitter + 8 * bump + 16 * scream) % 65537
    memory["number"] = number
    if glitter:
        memory["has_gold"] = True
        return ACTIONS["G"]
    if not memory["retreat"] and (breeze or stench) and number % 16:
        memory["retreat"] = list("LLF")
    if memory["retreat"]:
        return ACTIONS[memory["retreat"].pop(0)]
    return ACTIONS["C" if memory["has_gold"] and number % 2 == 0 else "FFFFFFLLRRSG?"[number % 13]]


def PyAgent_GameOver(score):
    memory["first number"] = abs(score)
