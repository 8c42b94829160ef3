"""The benchmark: the code of `gamebox run` on mock pins, beside a plain polling box."""
