/** Shows that this machine can run an agent in Java. */
final class MyAI extends Agent {
    @Override
    public Action getAction(boolean stench, boolean breeze, boolean glitter, boolean bump, boolean scream) {
        return Action.CLIMB;
    }
}
