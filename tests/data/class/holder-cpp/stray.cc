This does not compile, and is not needed.
