"""What each level of computer is called."""

from bot.screens.kit.translator import later
from engine.computers.difficulty import Difficulty

COMPUTERS = {
    Difficulty.EASY: later("easy computer"),
    Difficulty.MEDIUM: later("medium computer"),
    Difficulty.HARD: later("hard computer"),
}
