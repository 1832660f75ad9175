import json
import sys

# The textbook game has no dropping, so that is no action.
ACTIONS = {"F": "forward", "L": "turn left", "R": "turn right", "S": "shoot", "G": "grab", "C": "climb", "?": "drop"}
WEIGHTS = {"stench": 1, "breeze": 2, "glitter": 4, "bump": 8, "scream": 16}

for line in sys.stdin:
    message = json.loads(line)
    print(message)
    if message["type"] == "start":
        number, retreat, has_gold = 1, [], False
    elif message["type"] == "turn":
        percepts = message["percepts"]
        number = (number * 75 + 74 + sum(WEIGHTS[percept] for percept in percepts)) % 65537
        letter = "C" if has_gold and number % 2 == 0 else "FFFFFFLLRRSG?"[number % 13]
        if "glitter" in percepts:
            letter, has_gold = "G", True
        elif retreat:
            letter = retreat.pop(0)
        elif ("breeze" in percepts or "stench" in percepts) and number % 16:
            letter, retreat = "L", list("LF")
        print(json.dumps({"action": ACTIONS[letter]}))
