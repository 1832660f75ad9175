from Agent import Agent

A = Agent.Action
ACTIONS = {"F": A.FORWARD, "L": A.TURN_LEFT, "R": A.TURN_RIGHT, "S": A.SHOOT, "G": A.GRAB, "C": A.CLIMB, "?": None}
print("loading")


class MyAI(Agent):
    def __init__(self):
        self.number, self.retreat, self.has_gold = 1, [], False

    def getAction(self, stench, breeze, glitter, bump, scream):
        self.number = (self.number * 75 + 74 + stench + 2 * breeze + 4 * glitter + 8 * bump + 16 * scream) % 65537
        print("é", self.number)
        if glitter:
            self.has_gold = True
            return ACTIONS["G"]
        if not self.retreat and (breeze or stench) and self.number % 16:
            self.retreat = list("LLF")
        if self.retreat:
            return ACTIONS[self.retreat.pop(0)]
        return ACTIONS["C" if self.has_gold and self.number % 2 == 0 else "FFFFFFLLRRSG?"[self.number % 13]]
