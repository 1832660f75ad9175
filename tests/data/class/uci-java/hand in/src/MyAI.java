public class MyAI extends Agent {
    private int number = 1;
    private String retreat = "";
    private boolean hasGold;

    public MyAI() {}

    @Override
    public Action getAction(boolean stench, boolean breeze, boolean glitter, boolean bump, boolean scream) {
        int bits = (stench ? 1 : 0) + (breeze ? 2 : 0) + (glitter ? 4 : 0) + (bump ? 8 : 0) + (scream ? 16 : 0);
        number = (number * 75 + 74 + bits) % 65537;
        System.out.println(number);
        if (glitter) {
            hasGold = true;
            return Action.GRAB;
        }
        if (retreat.isEmpty() && (breeze || stench) && number % 16 != 0) {
            retreat = "LLF";
        }
        char letter = hasGold && number % 2 == 0 ? 'C' : "FFFFFFLLRRSG?".charAt(number % 13);
        if (!retreat.isEmpty()) {
            letter = retreat.charAt(0);
            retreat = retreat.substring(1);
        }
        // Java has no value that is not an action, and a grab at nothing does the same.
        return letter == '?' ? Action.GRAB : Action.values()["LRFSGC".indexOf(letter)];
    }
}
