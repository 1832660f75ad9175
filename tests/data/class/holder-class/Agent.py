import Action

ACTIONS = {"F": Action.GOFORWARD, "L": Action.TURNLEFT, "R": Action.TURNRIGHT, "?": 9}
ACTIONS.update(S=Action.SHOOT, G=Action.GRAB, C=Action.CLIMB)


class Agent:
    def __init__(self):
        # A later try begins from the last one's score.
        self.first_number = 1

    def Initialize(self):
        self.number, self.retreat, self.has_gold = self.first_number, [], False

    def Process(self, percept):
        bits = percept.stench + 2 * percept.breeze + 4 * percept.glitter + 8 * percept.bump + 16 * percept.scream
        self.number = (self.number * 75 + 74 + bits) % 65537
        print(percept)
        if percept.glitter:
            self.has_gold = True
            return ACTIONS["G"]
        if not self.retreat and (percept.breeze or percept.stench) and self.number % 16:
            self.retreat = list("LLF")
        if self.retreat:
            return ACTIONS[self.retreat.pop(0)]
        return ACTIONS["C" if self.has_gold and self.number % 2 == 0 else "FFFFFFLLRRSG?"[self.number % 13]]

    def GameOver(self, score):
        self.first_number = abs(score)
