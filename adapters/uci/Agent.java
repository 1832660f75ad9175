/** Stands in for the course's file, where a submission comes without it. */
public abstract class Agent {
    public enum Action { TURN_LEFT, TURN_RIGHT, FORWARD, SHOOT, GRAB, CLIMB }

    protected Agent() {}

    public abstract Action getAction(boolean stench, boolean breeze, boolean glitter, boolean bump, boolean scream);
}
